package cat.placa.chess.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** A square, by its index from 0 (a1) to 63 (h8). Squares sort as their names do. */
public record Square(int index) implements Comparable<Square> {
    private static final List<String> NAMES = IntStream.range(0, 64)
            .mapToObj(index -> "" + (char) ('a' + index % 8) + (char) ('1' + index / 8))
            .toList();

    public Square {
        Objects.checkIndex(index, 64);
    }

    static Square at(int file, int rank) {
        return new Square(rank * 8 + file);
    }

    public static Optional<Square> named(String name) {
        if (name.length() != 2) {
            return Optional.empty();
        }
        int file = name.charAt(0) - 'a';
        int rank = name.charAt(1) - '1';
        return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? Optional.of(at(file, rank)) : Optional.empty();
    }

    /** The members of a set, sorted. */
    public static List<Square> allIn(long squares) {
        List<Square> members = new ArrayList<>(Long.bitCount(squares));
        for (long rest = squares; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            members.add(new Square(Bitboards.first(rest)));
        }
        Collections.sort(members);
        return members;
    }

    public static List<String> namesIn(long squares) {
        return squares == 0
                ? List.of()
                : allIn(squares).stream().map(Square::toString).toList();
    }

    /** In a king's steps, between two indices. */
    public static int distance(int one, int other) {
        return Math.max(Math.abs((one & 7) - (other & 7)), Math.abs((one >> 3) - (other >> 3)));
    }

    /** From 0 for the a-file. */
    public int file() {
        return index % 8;
    }

    /** From 0 for the first rank. */
    public int rank() {
        return index / 8;
    }

    public long bit() {
        return 1L << index;
    }

    @Override
    public int compareTo(Square other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        return NAMES.get(index);
    }
}
