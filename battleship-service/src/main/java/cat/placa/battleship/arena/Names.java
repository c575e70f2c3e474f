package cat.placa.battleship.arena;

import cat.placa.http.Refusal;
import java.text.Normalizer;

/** The names of contests and entries. */
final class Names {
    private Names() {}

    /** Makes names that look the same equal, and refuses one that cannot be shown on a line. */
    static String clean(String typed, int maxLength) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("(?U)\\s+", " ")
                .strip();
        if (name.codePointCount(0, name.length()) > maxLength
                || !name.matches("[^\\p{Cc}\\p{Cs}]*")
                || name.matches("[ \\p{Cf}]*")) {
            throw Refusal.invalid(
                    "invalid-name",
                    "'name' must have from 1 to %d characters, and no control character.".formatted(maxLength));
        }
        return name;
    }
}
