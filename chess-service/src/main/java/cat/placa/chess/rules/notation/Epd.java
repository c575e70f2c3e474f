package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.Setup;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a file of positions: a FEN, which EPD operations or a remark may follow.
 *
 * @param statedMate the N of {@code dm N} or {@code bm #N}; negative where the side to move is the one that is mated
 */
public record Epd(Setup setup, @Nullable Integer statedMate) {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
    private static final Pattern MATE = Pattern.compile("\\b(?:dm\\s+|bm\\s+#)\\+?(-?\\d{1,6})\\b");
    private static final Pattern HALFMOVE_CLOCK = Pattern.compile("\\bhmvc\\s+(\\d+)");
    private static final Pattern MOVE_NUMBER = Pattern.compile("\\bfmvn\\s+(\\d+)");

    public static Epd read(String line) {
        String plain = Typography.fold(line);
        String operations = QUOTED.matcher(plain).replaceAll("");
        int semicolon = plain.indexOf(';');
        Setup setup = FenReader.readStart(
                semicolon < 0 ? plain : plain.substring(0, semicolon),
                operand(HALFMOVE_CLOCK, operations),
                operand(MOVE_NUMBER, operations));
        String mate = operand(MATE, operations);
        return new Epd(setup, mate.isEmpty() ? null : Integer.valueOf(mate));
    }

    private static String operand(Pattern operation, String operations) {
        Matcher found = operation.matcher(operations);
        return found.find() ? found.group(1) : "";
    }
}
