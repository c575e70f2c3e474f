package cat.placa.battleship.contest;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.stream.Collectors;

/** The code that a class copies from a projector. */
final class JoinCode {
    /** Without the characters that look like others. */
    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private static final int LENGTH = 8;
    private static final SecureRandom RANDOM = new SecureRandom();

    private JoinCode() {}

    static String random() {
        return RANDOM.ints(LENGTH, 0, ALPHABET.length())
                .mapToObj(index -> ALPHABET.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    /** Case, spaces and punctuation do not matter. */
    static String asTyped(String typed) {
        return typed.replaceAll("[^\\p{L}\\p{N}]", "").toUpperCase(Locale.ROOT);
    }

    static Refusal wrong() {
        return Refusal.unknownCaller(
                ErrorCode.WRONG_CODE, "This is not the code of the contest. Check it with the organiser.");
    }
}
