package cat.placa.castellers.planning.rules.geometry;

import static cat.placa.castellers.planning.rules.castell.Positions.AGULLES;
import static cat.placa.castellers.planning.rules.castell.Positions.CONTRAFORTS;
import static cat.placa.castellers.planning.rules.castell.Positions.CROSSES;
import static cat.placa.castellers.planning.rules.castell.Positions.DIAGONALS;
import static cat.placa.castellers.planning.rules.castell.Positions.LATERALS;
import static cat.placa.castellers.planning.rules.castell.Positions.PRIMERES_MANS;

import java.util.List;
import java.util.stream.Stream;

/**
 * The part of a pinya that belongs to one baix. Angles are in degrees from the baix's own direction, and distances are
 * from the hub from which the sector spreads.
 *
 * @param baix how far out the baix stands
 * @param vent how far out the vents beside this sector begin
 * @param firstTaps the angle of the two taps that begin in the third cordó
 * @param secondTaps the angle of the two that begin in the fifth
 */
record BaixSector(double baix, List<Ray> rays, double vent, double firstTaps, double secondTaps) {
    /** A place of the nucleus. */
    record Ray(String position, double angle, double distance) {}

    static final BaixSector OF_A_PILAR = new BaixSector(
            0,
            rays(
                    spine(-0.8, 0),
                    Stream.of(new Ray(PRIMERES_MANS, 180, 1.7)),
                    pair(CROSSES, 90, 1),
                    pair(LATERALS, 90, 1.9),
                    pair(DIAGONALS, 45, 2.1),
                    pair(DIAGONALS, 135, 2.1)),
            0,
            22.5,
            157.5);
    static final BaixSector OF_A_TORRE = new BaixSector(
            1.3,
            rays(spine(0.4, 1.3), pair(CROSSES, 40, 2.1), pair(LATERALS, 32, 3.4), pair(LATERALS, 62, 3.4)),
            3.4,
            16,
            47);
    static final BaixSector OF_A_THREE =
            new BaixSector(2, rays(spine(1.1, 2), pair(CROSSES, 38, 2.8), pair(LATERALS, 38, 4.1)), 4.6, 20, 10);
    static final BaixSector OF_A_FOUR =
            new BaixSector(2.4, rays(spine(1.6, 2.4), pair(CROSSES, 30, 3.2), pair(LATERALS, 26, 4.9)), 5.5, 20, 10);

    /** For a ring of six or more. The more baixos share it, the wider the ring and the narrower each sector. */
    static BaixSector oneOf(int baixos) {
        // From eight on, it is the taps that need the room.
        double baix = Math.max(baixos / 2.0, 1.3 * baixos - 6);
        double degrees = 360.0 / baixos;
        return new BaixSector(
                baix,
                rays(
                        spine(baix - 0.85, baix),
                        pair(CROSSES, 0.3 * degrees, baix + 0.7),
                        pair(LATERALS, 0.3 * degrees, baix + 2.3)),
                baix + 2.9,
                0.15 * degrees,
                0.4 * degrees);
    }

    /** How far out the first cordó's taps would be: between two rows, so that they clear the lines beside them. */
    double taps() {
        return baix + 2;
    }

    private static Stream<Ray> spine(double agulla, double baix) {
        return Stream.of(
                new Ray(AGULLES, 0, agulla),
                new Ray(CONTRAFORTS, 0, baix + 0.8),
                new Ray(PRIMERES_MANS, 0, baix + 1.7));
    }

    private static Stream<Ray> pair(String position, double angle, double distance) {
        return Stream.of(new Ray(position, -angle, distance), new Ray(position, angle, distance));
    }

    @SafeVarargs
    private static List<Ray> rays(Stream<Ray>... groups) {
        Stream<Ray> all = Stream.empty();
        for (Stream<Ray> group : groups) {
            all = Stream.concat(all, group);
        }
        return all.toList();
    }
}
