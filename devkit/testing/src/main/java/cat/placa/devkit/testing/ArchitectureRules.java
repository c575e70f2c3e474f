package cat.placa.devkit.testing;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.ReferencedClassObject;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The lines that every service holds. A service's test extends this and names its root package. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class ArchitectureRules {
    private static final String IDEMPOTENT = "cat.placa.access.idempotency.Idempotent";

    private static final String RULES = "cat.placa..rules..";

    private final String root;

    private final JavaClasses source;

    protected ArchitectureRules(String root) {
        this.root = root;

        this.source = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages(root);
    }

    @Test
    void theRulesUseNoFramework() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..",
                        "io.quarkiverse..",
                        "io.smallrye..",
                        "io.vertx..",
                        "jakarta..",
                        "com.fasterxml.jackson.databind..",
                        "com.fasterxml.jackson.annotation..",
                        "org.hibernate..",
                        "org.jboss..",
                        "org.eclipse.microprofile..",
                        "org.apache.kafka..",
                        "java.sql..")
                .check(source);
    }

    @Test
    void theRulesKnowNothingOfTheAdapters() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("cat.placa..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(RULES)))
                .check(source);
    }

    @Test
    void nothingComesFromAnotherService() {
        noClasses()
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("cat.placa..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(
                                root + "..", "cat.placa.http..", "cat.placa.access..")))
                .check(source);
    }

    @Test
    void resourcesKnowNeitherTheServerNorTheDatabase() {
        noClasses()
                .that()
                .areAnnotatedWith("jakarta.ws.rs.Path")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.vertx..",
                        "jakarta.transaction..",
                        "jakarta.persistence..",
                        "io.quarkus.hibernate..",
                        "io.quarkus.narayana..")
                .check(source);
    }

    @Test
    void resourcesReturnTypesAndNotBytes() {
        noMethods()
                .that()
                .areDeclaredInClassesThat()
                .areAnnotatedWith("jakarta.ws.rs.Path")
                .should()
                .haveRawReturnType(byte[].class)
                .check(source);
    }

    @Test
    void onlyResourcesKnowStatusCodes() {
        noClasses()
                .that()
                .areNotAnnotatedWith("jakarta.ws.rs.Path")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Response|RestResponse|WebApplicationException)(\\$.*)?")
                .check(source);
    }

    @Test
    void transactionsAreAnnotations() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveSimpleName("QuarkusTransaction")
                .check(source);
    }

    /** A write returns a token if it makes one and its result has a field for one. */
    @Test
    void aRepeatableWriteThatReturnsATokenAsksForALongKey() {
        assertThat(source.stream().flatMap(type -> type.getMethods().stream()))
                .filteredOn(method -> method.isAnnotatedWith(IDEMPOTENT))
                .filteredOn(write ->
                        hasTokenField(write.getReturnType(), new HashSet<>()) && makesToken(write, new HashSet<>()))
                .allSatisfy(write -> {
                    assertThat(write.getAnnotationOfType(IDEMPOTENT).get("returnsToken"))
                            .as("@Idempotent(returnsToken)")
                            .contains(true);
                    assertThat(write.getCallsOfSelf())
                            .filteredOn(call -> call.getOriginOwner().isAnnotatedWith("jakarta.ws.rs.Path"))
                            .allSatisfy(call -> assertThat(((JavaMethod) call.getOrigin())
                                            .reflect()
                                            .getAnnotations())
                                    .as("The key's description on %s", call.getOrigin())
                                    .anyMatch(
                                            annotation -> annotation.toString().contains("LongIdempotencyKey")));
                });
    }

    private static boolean hasTokenField(JavaType type, Set<JavaType> seen) {
        return seen.add(type)
                && type.getAllInvolvedRawTypes().stream()
                        .filter(JavaClass::isRecord)
                        .flatMap(record -> record.getFields().stream())
                        .anyMatch(field -> field.getName().matches("(?i).*(token|invite)s?")
                                || hasTokenField(field.getType(), seen));
    }

    private static boolean makesToken(JavaMethod method, Set<JavaMethod> seen) {
        return seen.add(method)
                && method.getMethodCallsFromSelf().stream()
                        .map(JavaMethodCall::getTarget)
                        .anyMatch(called -> called.getFullName().equals("cat.placa.access.token.Token.random()")
                                || called.resolveMember()
                                        .filter(next ->
                                                next.getOwner().getPackageName().startsWith("cat.placa."))
                                        .filter(next -> makesToken(next, seen))
                                        .isPresent());
    }

    @Test
    void entitiesRefuseNoRequest() {
        noClasses()
                .that()
                .areAnnotatedWith("jakarta.persistence.Entity")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("cat.placa.http..")
                .allowEmptyShould(true)
                .check(source);
    }

    /** A feature's rules count apart from the rest of it, since another feature's rules may need them. */
    @Test
    void featuresHaveNoCycles() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        List<String> path = List.of(type.getPackageName().split("\\.", -1));
                        return type.getPackageName().startsWith(root + ".")
                                ? SliceIdentifier.of(path.get(3), path.contains("rules") ? "rules" : "adapters")
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "features";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(source);
    }

    @Test
    void nothingUsesQuarkusInternals() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jboss.resteasy.reactive.server.*..", "io.quarkus.*..runtime..")
                .check(source);
    }

    /** Otherwise a key that is used again with another body would get the first response. */
    @Test
    void aRepeatableWriteMarksItsBody() {
        assertThat(source.stream().flatMap(type -> type.getMethods().stream()))
                .filteredOn(method -> method.isAnnotatedWith(IDEMPOTENT))
                .filteredOn(write -> write.getRawParameterTypes().stream()
                        .anyMatch(type -> type.isRecord() || type.reflect().isSealed()))
                .allMatch(write -> write.getParameters().stream()
                        .anyMatch(parameter -> parameter.isAnnotatedWith(IDEMPOTENT + "$Body")));
    }

    /** {@code NativeSelect} says why. */
    @Test
    void plainSqlForOneColumnGoesThroughNativeSelect() {
        assertThat(source.stream().flatMap(type -> type.getCodeUnits().stream()))
                .filteredOn(code -> code.getMethodCallsFromSelf().stream()
                        .anyMatch(call -> call.getTarget()
                                .getFullName()
                                .endsWith(".createNativeQuery(java.lang.String, java.lang.Class)")))
                .allSatisfy(code -> assertThat(code.getReferencedClassObjects())
                        .extracting(ReferencedClassObject::getValue)
                        .as("The result types in %s", code.getFullName())
                        .allMatch(
                                type -> type.isArray() || type.getPackageName().startsWith(root)));
    }

    @Test
    void namesSayWhatAClassDoes() {
        classes()
                .should()
                .haveNameNotMatching(".*(Impl|Utils?|Manager|Dto|DTO)")
                .check(source);
    }

    @Test
    void noInterfaceHasASingleImplementation() {
        assertThat(source)
                .filteredOn(JavaClass::isInterface)
                .noneMatch(type -> type.getAllSubclasses().size() == 1);
    }

    @Test
    void everyPackageDeclaresItsNullness() {
        assertThat(source).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
