package cat.placa.chess;

import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Status;
import cat.placa.chess.rules.notation.FenReader;
import cat.placa.chess.search.rules.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Positions for tests. */
public final class Positions {
    public static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private Positions() {}

    public static Position of(String fen) {
        return Position.of(FenReader.read(fen));
    }

    public static Budget ample() {
        return new Budget(Duration.ofHours(1), () -> false);
    }

    /** Every position of a random game: from the usual start, from one full of special moves, or from one of Chess960. */
    public static List<Position> randomGame(int seed) {
        Random random = new Random(seed);
        List<Position> game = new ArrayList<>(List.of(
                of(List.of(FenReader.START, KIWIPETE, shuffledStart(random)).get(seed % 3))));
        while (game.size() < 200) {
            Position position = game.get(game.size() - 1);
            MoveList moves = MoveList.of(position);
            if (moves.size() == 0) {
                break;
            }
            game.add(position.after(moves.get(random.nextInt(moves.size()))));
        }
        return game;
    }

    /** The last positions of those random games that end in mate. */
    public static List<Position> beforeRandomMates(int games, int plies) {
        return IntStream.range(0, games)
                .mapToObj(Positions::randomGame)
                .filter(game -> Status.of(game.get(game.size() - 1)) == Status.CHECKMATE)
                .flatMap(game -> game.subList(Math.max(0, game.size() - plies), game.size()).stream())
                .toList();
    }

    public static Position after(Position start, List<Integer> moves) {
        Position position = start;
        for (int move : moves) {
            position = position.after(move);
        }
        return position;
    }

    /** With few pieces between them, so that the king and rooks often get to castle. */
    private static String shuffledStart(Random random) {
        List<String> rank = new ArrayList<>(List.of("x", "x", "x", "q", "b", "1", "1", "1"));
        Collections.shuffle(rank, random);
        String black = String.join("", rank)
                .replaceFirst("x", "r")
                .replaceFirst("x", "k")
                .replaceFirst("x", "r");
        return "%s/pppppppp/8/8/8/8/PPPPPPPP/%s w KQkq - 0 1".formatted(black, black.toUpperCase(Locale.ROOT));
    }

    /** The text with a few characters replaced, dropped or added. */
    public static String mutated(String text, String alphabet, Random random) {
        StringBuilder mutant = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int place = random.nextInt(mutant.length());
            mutant.replace(
                    place,
                    place + random.nextInt(2),
                    random.nextInt(4) == 0 ? "" : String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
        }
        return mutant.toString();
    }
}
