package cat.placa.chess.position;

import cat.placa.chess.position.rules.dictionary.PieceDictionary;
import cat.placa.chess.rules.CheckKind;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Draw;
import cat.placa.chess.rules.Escape;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Pin;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;
import cat.placa.chess.rules.Status;
import cat.placa.chess.rules.Warning;
import cat.placa.chess.rules.notation.FenWriter;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.SanWriter;
import cat.placa.chess.rules.notation.Uci;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** All that can be said of a position without searching. */
public record PositionAnswer(
        @Schema(examples = "4k3/8/8/8/8/8/8/4R1K1 b - - 0 1")
        String fen,

        Color turn,
        boolean chess960,
        Map<String, List<String>> pieces,
        Status status,
        List<String> checkers,
        @Schema(description = "Of the side to move") List<PinAnswer> pins,
        List<LegalMove> legalMoves,

        @Schema(description = "The moves that led here, as they were understood")
        List<PlayedMove> played,

        List<Draw> draws,
        List<Warning> warnings) {

    public record PinAnswer(String pinned, String by) {}

    public record PlayedMove(String uci, String san) {
        static List<PlayedMove> allOf(Game game, SanWriter san) {
            return game.written((before, move) -> new PlayedMove(Uci.write(before, move), san.write(before, move)));
        }
    }

    public record LegalMove(
            String uci,
            String san,
            String from,

            @Schema(description = "For castling, where the king lands")
            String to,

            @Nullable Role promotion,
            @Nullable CheckKind check,
            @Nullable Escape escape) {

        static LegalMove of(Position position, int move, SanWriter san) {
            return new LegalMove(
                    Uci.write(position, move),
                    san.write(position, move),
                    new Square(Move.from(move)).toString(),
                    new Square(Move.landing(move)).toString(),
                    Move.promotedTo(move),
                    CheckKind.of(move, position.after(move)),
                    Escape.of(position, move));
        }
    }

    public static PositionAnswer of(GivenPosition given, Language lang, Language letters) {
        Game game = given.game();
        SanWriter san = new SanWriter(lang);
        Position position = game.position();
        return new PositionAnswer(
                FenWriter.write(position),
                position.turn(),
                position.isChess960(),
                PieceDictionary.describe(position.board(), letters),
                Status.of(position),
                Square.namesIn(position.checkers()),
                Pin.allIn(position).stream()
                        .map(pin ->
                                new PinAnswer(pin.pinned().toString(), pin.by().toString()))
                        .toList(),
                MoveList.of(position).stream()
                        .mapToObj(move -> LegalMove.of(position, move, san))
                        .sorted(Comparator.comparing(LegalMove::uci))
                        .toList(),
                PlayedMove.allOf(game, san),
                game.draws(),
                given.warnings());
    }
}
