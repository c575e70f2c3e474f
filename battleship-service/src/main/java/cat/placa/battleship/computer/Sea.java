package cat.placa.battleship.computer;

import cat.placa.battleship.game.Rules;

/** The cells that ships have claimed: their own, and where they may not touch, those around them. */
final class Sea {
    private final int size;
    private final int margin;
    private final int[] claims;

    Sea(Rules rules) {
        this.size = rules.size();
        this.margin = rules.touching() ? 0 : 1;
        this.claims = new int[size * size];
    }

    boolean isClaimed(int cell) {
        return claims[cell] > 0;
    }

    boolean hasRoomFor(Berth berth) {
        for (int offset = 0; offset < berth.length(); offset++) {
            if (isClaimed(berth.cell(offset))) {
                return false;
            }
        }
        return true;
    }

    void claim(Berth berth) {
        add(berth, 1);
    }

    void release(Berth berth) {
        add(berth, -1);
    }

    private void add(Berth berth, int amount) {
        int last = berth.cell(berth.length() - 1);
        for (int y = Math.max(0, berth.first() / size - margin); y <= Math.min(size - 1, last / size + margin); y++) {
            for (int x = Math.max(0, berth.first() % size - margin);
                    x <= Math.min(size - 1, last % size + margin);
                    x++) {
                claims[y * size + x] += amount;
            }
        }
    }
}
