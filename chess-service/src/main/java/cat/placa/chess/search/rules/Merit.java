package cat.placa.chess.search.rules;

import cat.placa.chess.rules.Attacks;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;

/** How good a move looks by itself, whatever replies it leaves: the logarithm of its odds against an ordinary move. */
enum Merit {
    OF_ATTACK,
    OF_DEFENCE;

    /** Each has its weight in an attack, and in a defence. */
    private enum Trait {
        VALUE_TAKEN(0.52, 0.9),
        TAKES_THE_LAST_MOVER(0.88, 0.25),
        VALUE_OFFERED(-1.14, -0.4),
        OFFERS_WITH_CHECK(-1.31, -0.6),
        ESCAPES(0.53, 0.05),
        SAME_PIECE_AGAIN(0.48, -0.15),
        MOVES_BACK(-0.77, -0.8),
        STEP_TOWARDS_KING(0.22, 0),
        SQUARES_GAINED(0.5, 0.4),
        FAR_PAWN(1.25, 0.35),
        UNDERPROMOTES(-1.3, -1.3);

        private final double inAttack;
        private final double inDefence;

        Trait(double inAttack, double inDefence) {
            this.inAttack = inAttack;
            this.inDefence = inDefence;
        }
    }

    double of(Ply here, int move, Position after, boolean check) {
        Board before = here.position.board();
        Color us = here.position.turn();
        int from = Move.from(move);
        int to = Move.landing(move);
        int king = before.king(after.turn());
        double merit = weight(Trait.STEP_TOWARDS_KING) * (Square.distance(from, king) - Square.distance(to, king));
        if (Bitboards.contains(before.of(after.turn()), to)) {
            merit += weight(Trait.VALUE_TAKEN) * Signs.damped(Signs.value(before.roleAt(to)));
            merit += to == Move.to(here.lastMove) ? weight(Trait.TAKES_THE_LAST_MOVER) : 0;
        }
        if (from == Move.to(here.ownLastMove)) {
            merit += weight(to == Move.from(here.ownLastMove) ? Trait.MOVES_BACK : Trait.SAME_PIECE_AGAIN);
        }
        Piece piece = new Piece(us, before.roleAt(from));
        Role role = piece.role();
        if (role == Role.KING) {
            return merit;
        }
        merit += Bitboards.contains(here.attacked, from) ? weight(Trait.ESCAPES) : 0;
        if (canBeTaken(after.board(), to, us)) {
            merit += weight(Trait.VALUE_OFFERED) * Signs.damped(Signs.value(role));
            merit += check ? weight(Trait.OFFERS_WITH_CHECK) : 0;
        }
        return role == Role.PAWN
                ? merit + ofPawnMove(move, us)
                : merit + weight(Trait.SQUARES_GAINED) * (reach(after.board(), piece, to) - reach(before, piece, from));
    }

    private double ofPawnMove(int move, Color us) {
        Role promotion = Move.promotedTo(move);
        if (promotion != null && promotion != Role.QUEEN) {
            return weight(Trait.UNDERPROMOTES);
        }
        return Bitboards.contains(us.rank(6) | us.rank(7) | us.rank(8), Move.to(move)) ? weight(Trait.FAR_PAWN) : 0;
    }

    private double weight(Trait trait) {
        return this == OF_ATTACK ? trait.inAttack : trait.inDefence;
    }

    private static boolean canBeTaken(Board board, int square, Color owner) {
        long takers = board.attackers(square, owner.opposite(), board.occupied());
        return (takers & ~board.of(Role.KING)) != 0
                || (takers != 0 && board.attackers(square, owner, board.occupied()) == 0);
    }

    private static double reach(Board board, Piece piece, int square) {
        long squares = Attacks.of(piece, square, board.occupied());
        return Signs.damped(Long.bitCount(squares & ~board.of(piece.color())));
    }
}
