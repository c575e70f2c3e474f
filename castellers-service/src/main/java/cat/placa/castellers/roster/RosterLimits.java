package cat.placa.castellers.roster;

import cat.placa.castellers.Settings;
import cat.placa.castellers.roster.rules.Limits;
import jakarta.inject.Singleton;

final class RosterLimits {
    private RosterLimits() {}

    @jakarta.enterprise.inject.Produces
    @Singleton
    static Limits from(Settings settings) {
        return new Limits(
                settings.maxFileSize().asLongValue(),
                settings.maxUnzippedSize().asLongValue(),
                settings.maxPeople(),
                settings.maxPositions(),
                settings.maxNameLength(),
                settings.maxProblems());
    }
}
