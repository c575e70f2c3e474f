package cat.placa.battleship.board.rules;

public enum Orientation {
    HORIZONTAL,
    VERTICAL
}
