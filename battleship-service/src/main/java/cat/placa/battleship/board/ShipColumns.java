package cat.placa.battleship.board;

import cat.placa.battleship.board.rules.Orientation;
import cat.placa.battleship.board.rules.Ship;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;

@Embeddable
public record ShipColumns(
        int x,
        int y,
        int length,
        @Enumerated(EnumType.STRING) Orientation orientation) {
    static ShipColumns of(Ship ship) {
        return new ShipColumns(ship.x(), ship.y(), ship.length(), ship.orientation());
    }

    Ship ship() {
        return new Ship(x, y, length, orientation);
    }
}
