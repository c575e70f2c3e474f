package cat.placa.castellers.upload;

import cat.placa.castellers.roster.rules.reconciliation.Choices;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What comes with a file.
 *
 * @param seenVersion the version of the roster that the sender has compared the file with, if they say
 */
public record UploadOptions(
        Overrides overrides, Choices choices, @Nullable Integer seenVersion) {
    static final UploadOptions NONE = new UploadOptions(Overrides.NONE, Choices.NONE, null);
}
