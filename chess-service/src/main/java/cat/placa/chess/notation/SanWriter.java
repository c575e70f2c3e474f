package cat.placa.chess.notation;

import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;
import cat.placa.chess.rules.Status;

/** Writes moves in standard algebraic notation. For one thread. */
public final class SanWriter {
    private final Language language;
    private final MoveList rivals = new MoveList();

    public SanWriter(Language language) {
        this.language = language;
    }

    public String write(Position position, int move) {
        return withoutCheck(position, move)
                + switch (Status.of(position.after(move))) {
                    case CHECK -> "+";
                    case CHECKMATE -> "#";
                    case NORMAL, STALEMATE -> "";
                };
    }

    private String withoutCheck(Position position, int move) {
        if (move == Move.PASS) {
            return "--";
        }
        if (Move.isCastling(move)) {
            return Move.isKingside(move) ? "O-O" : "O-O-O";
        }
        Square from = new Square(Move.from(move));
        Role role = position.board().roleAt(from.index());
        String arrival = (position.isCapture(move) ? "x" : "") + new Square(Move.to(move));
        if (role != Role.PAWN) {
            return language.letter(role) + disambiguation(position, role, move) + arrival;
        }
        Role promotion = Move.promotedTo(move);
        return (position.isCapture(move) ? from.toString().substring(0, 1) : "")
                + arrival
                + (promotion == null ? "" : "=" + language.letter(promotion));
    }

    private String disambiguation(Position position, Role role, int move) {
        Square from = new Square(Move.from(move));
        rivals.fill(position, position.board().of(role) & ~from.bit(), 1L << Move.to(move));
        if (rivals.size() == 0) {
            return "";
        }
        if (rivals.stream().noneMatch(rival -> Move.from(rival) % 8 == from.file())) {
            return from.toString().substring(0, 1);
        }
        return from.toString()
                .substring(rivals.stream().noneMatch(rival -> Move.from(rival) / 8 == from.rank()) ? 1 : 0);
    }
}
