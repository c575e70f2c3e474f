package cat.placa.chess.rules;

/** The legal moves of standard chess and Chess960. Checks and pins limit each piece's targets, so no move is tried out. */
final class MoveGenerator {
    private MoveGenerator() {}

    static void generate(Position position, long origins, long targets, MoveSink sink) {
        Board board = position.board();
        Color us = position.turn();
        long ours = board.of(us);
        int king = board.king(us);
        long checkers = board.leapersAttacking(king, us.opposite());
        long sliderBlockers = 0;
        // One look along each slider's line finds both the checks and the pins.
        for (long rest = board.slidersInLine(king, us.opposite()); rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long between = Attacks.between(king, Bitboards.first(rest)) & board.occupied;
            checkers |= between == 0 ? Long.lowestOneBit(rest) : 0;
            sliderBlockers |= Bitboards.hasSeveral(between) ? 0 : between;
        }
        if (Bitboards.contains(origins, king)) {
            kingMoves(position, king, targets, sink);
        }
        if (position.enPassant() != 0) {
            enPassant(position, origins, targets, sink);
        }
        if (Bitboards.hasSeveral(checkers)) {
            return;
        }
        long allowedTargets = checkers == 0 ? ~ours : checkers | Attacks.between(king, Bitboards.first(checkers));
        long pinned = sliderBlockers & ours & origins;
        long free = ours & origins & ~pinned;
        if ((free & board.pawns) != 0) {
            pawnMoves(board, us, free, allowedTargets & targets, sink);
        }
        pieceMoves(board, free, allowedTargets & targets, sink);
        if (pinned != 0) {
            pinnedMoves(board, us, pinned, allowedTargets & targets, sink);
        }
    }

    private static void pinnedMoves(Board board, Color us, long pinned, long targets, MoveSink sink) {
        for (long rest = pinned; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            long alongPin = targets & Attacks.line(board.king(us), Bitboards.first(rest));
            pawnMoves(board, us, Long.lowestOneBit(rest), alongPin, sink);
            pieceMoves(board, Long.lowestOneBit(rest), alongPin, sink);
        }
    }

    private static void pawnMoves(Board board, Color us, long movers, long targets, MoveSink sink) {
        int forward = us.forward();
        long ahead = Attacks.advance(us, movers & board.pawns);
        long single = ahead & ~board.occupied;
        long twice = Attacks.advance(us, single & us.rank(3)) & ~board.occupied;
        long victims = targets & board.occupied;
        sink.addPawnMoves(forward - 1, Bitboards.west(ahead) & victims);
        sink.addPawnMoves(forward + 1, Bitboards.east(ahead) & victims);
        sink.addPawnMoves(forward, single & targets);
        sink.addPawnMoves(2 * forward, twice & targets);
    }

    private static void pieceMoves(Board board, long movers, long targets, MoveSink sink) {
        for (long rest = movers & board.knights; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            sink.addPieceMoves(from, Attacks.knight(from) & targets);
        }
        for (long rest = movers & board.diagonals; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            sink.addPieceMoves(from, Attacks.bishop(from, board.occupied) & targets);
        }
        for (long rest = movers & board.straights; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            sink.addPieceMoves(from, Attacks.rook(from, board.occupied) & targets);
        }
    }

    private static void kingMoves(Position position, int king, long targets, MoveSink sink) {
        Board board = position.board();
        Color us = position.turn();
        long steps = Attacks.king(king) & ~board.of(us) & targets;
        long rooks = position.castlingRooks() & board.of(us) & targets;
        if (rooks != 0) {
            rooks &= Attacks.rook(king, board.occupied);
        }
        if ((steps | rooks) == 0) {
            return;
        }
        // The king is taken off the board, or a square behind it on a checking line would look safe.
        long blockers = board.occupied ^ (1L << king);
        if (rooks == 0 && !Bitboards.hasSeveral(steps)) {
            // Asking about one square is cheaper than mapping the board.
            sink.addPieceMoves(king, board.attackers(Bitboards.first(steps), us.opposite(), blockers) == 0 ? steps : 0);
            return;
        }
        long danger = board.attackedBy(us.opposite(), blockers);
        sink.addPieceMoves(king, steps & ~danger);
        for (; rooks != 0; rooks = Bitboards.withoutFirst(rooks)) {
            int castling = Move.castling(king, Bitboards.first(rooks));
            if (canCastle(board, us, castling, danger)) {
                sink.add(castling);
            }
        }
    }

    private static boolean canCastle(Board board, Color us, int castling, long danger) {
        long others = board.occupied ^ (1L << Move.from(castling)) ^ (1L << Move.to(castling));
        int landing = Move.landing(castling);
        long kingPath = span(Move.from(castling), landing);
        long rookPath = span(Move.to(castling), Move.rookLanding(castling));
        // In Chess960 the rook may have been shielding the king's new square.
        return ((kingPath | rookPath) & others) == 0
                && (kingPath & danger) == 0
                && (Attacks.rook(landing, others) & board.straights & board.of(us.opposite())) == 0;
    }

    /** The squares from one to another of the same rank, both included. */
    private static long span(int one, int other) {
        return (Bitboards.ALL << Math.min(one, other)) & (Bitboards.ALL >>> (63 - Math.max(one, other)));
    }

    private static void enPassant(Position position, long origins, long targets, MoveSink sink) {
        int square = Bitboards.first(position.enPassant());
        long capturers = Bitboards.contains(targets, square) ? position.enPassantCapturers(square) & origins : 0;
        for (; capturers != 0; capturers = Bitboards.withoutFirst(capturers)) {
            sink.add(Move.enPassant(Bitboards.first(capturers), square));
        }
    }
}
