package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveCounter;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;

/** Writes moves in standard algebraic notation. It is not thread-safe. */
public final class SanWriter {
    private final Language language;
    private final MoveList rivals = new MoveList();
    private final MoveCounter replies = new MoveCounter();
    private final StringBuilder san = new StringBuilder();

    public SanWriter(Language language) {
        this.language = language;
    }

    public String write(Position position, int move) {
        Position after = position.after(move);
        if (after.checkers() == 0) {
            return write(position, move, "");
        }
        return write(position, move, replies.count(after) == 0 ? "#" : "+");
    }

    /** For a caller that knows already whether the move checks or mates. */
    public String write(Position position, int move, String sign) {
        san.setLength(0);
        appendMove(position, move);
        return san.append(sign).toString();
    }

    private void appendMove(Position position, int move) {
        if (move == Move.PASS) {
            san.append("--");
        } else if (Move.isCastling(move)) {
            san.append(Move.isKingside(move) ? "O-O" : "O-O-O");
        } else {
            appendOrigin(position, move);
            san.append(position.isCapture(move) ? "x" : "").append(new Square(Move.to(move)).toString());
            Role promotion = Move.promotedTo(move);
            if (promotion != null) {
                san.append('=').append(language.letter(promotion));
            }
        }
    }

    private void appendOrigin(Position position, int move) {
        Role role = position.board().roleAt(Move.from(move));
        if (role != Role.PAWN) {
            san.append(language.letter(role)).append(disambiguation(position, role, move));
        } else if (position.isCapture(move)) {
            san.append((char) ('a' + Move.from(move) % 8));
        }
    }

    private String disambiguation(Position position, Role role, int move) {
        Square from = new Square(Move.from(move));
        Board board = position.board();
        long samePieces =
                board.attackers(Move.to(move), position.turn(), board.occupied()) & board.of(role) & ~from.bit();
        if (samePieces == 0
                || rivals.fill(position, samePieces, 1L << Move.to(move)).size() == 0) {
            return "";
        }
        if (rivals.stream().noneMatch(rival -> Move.from(rival) % 8 == from.file())) {
            return from.toString().substring(0, 1);
        }
        return from.toString()
                .substring(rivals.stream().noneMatch(rival -> Move.from(rival) / 8 == from.rank()) ? 1 : 0);
    }
}
