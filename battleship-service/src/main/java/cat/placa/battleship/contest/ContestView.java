package cat.placa.battleship.contest;

import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Contest")
public record ContestView(
        UUID id,
        String name,
        ContestStatus status,
        ContestRules rules,
        int fleets,
        int minutes,

        @Schema(description = "While it is running") @Nullable
        Integer secondsLeft,

        @Schema(description = "To join with, while it is open") @Nullable
        String code) {

    static ContestView of(ContestRow contest) {
        return new ContestView(
                contest.id,
                contest.name,
                contest.currentStatus(),
                contest.rules(),
                contest.fleets,
                contest.minutes,
                contest.secondsLeft(),
                contest.status == ContestStatus.OPEN ? contest.code : null);
    }
}
