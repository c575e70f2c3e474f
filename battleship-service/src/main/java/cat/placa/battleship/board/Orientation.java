package cat.placa.battleship.board;

public enum Orientation {
    HORIZONTAL,
    VERTICAL
}
