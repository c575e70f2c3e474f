package cat.placa.devkit.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The lines that every library holds. A library's test extends this and names its root package. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class LibraryRules {
    private final String root;
    private final JavaClasses source = new ClassFileImporter().importPath("target/classes");

    protected LibraryRules(String root) {
        this.root = root;
    }

    @Test
    void onlyFlowUsesQuarkusInternals() {
        noClasses()
                .that()
                .resideOutsideOfPackage("cat.placa.http.flow")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jboss.resteasy.reactive.server.*..", "io.quarkus.*..runtime..")
                .check(source);
    }

    @Test
    void itKnowsNoService() {
        classes().should().resideInAPackage(root + "..").check(source);
        noClasses()
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("cat.placa..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(root + "..", "cat.placa.http..")))
                .check(source);
    }
}
