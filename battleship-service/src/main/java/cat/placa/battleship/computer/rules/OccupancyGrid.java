package cat.placa.battleship.computer.rules;

import cat.placa.battleship.game.rules.Rules;

/** The cells that placed ships block: their own, and also the surrounding ones if ships may not touch. */
final class OccupancyGrid {
    private final int size;
    private final int margin;
    private final int[] claims;

    OccupancyGrid(Rules rules) {
        this.size = rules.size();
        this.margin = rules.touching() ? 0 : 1;
        this.claims = new int[size * size];
    }

    boolean isClaimed(int cell) {
        return claims[cell] > 0;
    }

    boolean hasRoomFor(Placement placement) {
        for (int offset = 0; offset < placement.length(); offset++) {
            if (isClaimed(placement.cell(offset))) {
                return false;
            }
        }
        return true;
    }

    void claim(Placement placement) {
        add(placement, 1);
    }

    void release(Placement placement) {
        add(placement, -1);
    }

    private void add(Placement placement, int amount) {
        int last = placement.cell(placement.length() - 1);
        for (int y = Math.max(0, placement.first() / size - margin);
                y <= Math.min(size - 1, last / size + margin);
                y++) {
            for (int x = Math.max(0, placement.first() % size - margin);
                    x <= Math.min(size - 1, last % size + margin);
                    x++) {
                claims[y * size + x] += amount;
            }
        }
    }
}
