package cat.placa.castellers;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import cat.placa.devkit.testing.ArchitectureRules;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest extends ArchitectureRules {
    ArchitectureTest() {
        super("cat.placa.castellers");
    }

    @Test
    void theStagesOfReadingHaveNoCycles() {
        slices().matching("cat.placa.castellers.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("cat.placa.castellers.rosterfile"));
    }
}
