package cat.placa.castellers.lineup;

/** Where one person stands. Floors and columns count from 1, and the nucleus of the pinya is floor 0. */
public record Place(String position, int floor, int column) {
    @Override
    public String toString() {
        return "%s, floor %d, column %d".formatted(position, floor, column);
    }
}
