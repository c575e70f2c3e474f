package cat.placa.castellers.roster;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a change left: the new version, and how many people it has. */
public record Change(
        @Schema(examples = "2") int version,
        @Schema(examples = "80") int people) {}
