package cat.placa.castellers.planning.rules.geometry;

import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRule;
import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.Place.Part;
import cat.placa.castellers.planning.rules.castell.Positions;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.planning.rules.geometry.GroundPlan.Mark;
import cat.placa.castellers.planning.rules.geometry.Spot.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Sets a template's places on its {@link GroundPlan}, and extends its lines into cordons. The upper floors go in the
 * {@link SideView}, as does anyone of the nucleus for whom the plan has no mark.
 */
public final class CastellLayout {
    public static final int MAX_CORDONS = 9;

    private static final List<String> COLUMNS_OF_A_THREE = List.of("rengla", "plena", "buida");

    private record Line(Mark mark, int last) {}

    private final UnaryOperator<String> key;
    private final List<Place> places;
    private final List<Place> baixos;
    private final GroundPlan groundPlan;
    private final List<Spot> spots = new ArrayList<>();

    private CastellLayout(List<Place> places, UnaryOperator<String> key) {
        this.key = key;
        this.places = places;
        this.baixos = floor(1, Part.TRUNK);
        this.groundPlan = GroundPlan.of(baixos.size());
    }

    /** Every spot, with the pinya from the inside outward. {@code key} is equal for all the words of one position. */
    public static List<Spot> of(Template template, Extent extent, UnaryOperator<String> key) {
        CastellLayout layout = new CastellLayout(template.places(extent), key);
        List<Line> lines = layout.addEssentials();
        if (extent == Extent.FULL) {
            layout.addCordons(lines);
        }
        return List.copyOf(layout.spots);
    }

    private List<Line> addEssentials() {
        Map<Place, Mark> marks = marks();
        Map<Place, Point> aside = SideView.beside(
                groundPlan,
                places.stream()
                        .filter(place -> !marks.containsKey(place) && !baixos.contains(place) && !isCentre(place))
                        .toList());
        List<Line> lines = new ArrayList<>();
        for (Place place : places) {
            Mark mark = marks.get(place);
            if (mark == null) {
                add(place, aside.getOrDefault(place, pointOnTheGround(place)), 0, toBeneath(place));
                continue;
            }
            if (mark.firstCordo() == 1) {
                lines.add(new Line(mark, spots.size()));
            }
            add(place, mark.point(1), mark.firstCordo(), toBaix(mark));
        }
        return lines;
    }

    private Map<Place, Mark> marks() {
        Map<String, List<Mark>> free = groundPlan.nucleus().stream()
                .collect(Collectors.groupingBy(
                        mark -> key.apply(mark.position()), Collectors.toCollection(ArrayList::new)));
        Map<Place, Mark> marks = new HashMap<>();
        for (Place place : floor(0, Part.NUCLEUS)) {
            List<Mark> own = free.get(key.apply(place.position()));
            if (own != null && !own.isEmpty()) {
                marks.put(place, own.remove(0));
            }
        }
        return marks;
    }

    private void addCordons(List<Line> firstCordo) {
        // Taps fill the gaps between the mans and the laterals.
        boolean hasGaps = firstCordo.stream()
                .map(line -> line.mark().position())
                .toList()
                .containsAll(List.of(Positions.PRIMERES_MANS, Positions.LATERALS));
        List<Mark> taps = hasGaps ? groundPlan.taps() : List.of();
        Map<String, Integer> columns = new HashMap<>();
        floor(0, Part.NUCLEUS).forEach(place -> columns.merge(key.apply(place.position()), 1, Integer::sum));
        List<Line> lines = new ArrayList<>(firstCordo);
        for (int cordo = 2; cordo <= MAX_CORDONS; cordo++) {
            for (int i = 0; i < lines.size(); i++) {
                Line line = lines.set(i, new Line(lines.get(i).mark(), spots.size()));
                addOuter(line.mark(), cordo, new Link(HeightRule.TALLER_THAN_FRONT, line.last()), columns);
            }
            for (Mark tap : taps) {
                if (cordo >= tap.firstCordo()) {
                    addOuter(tap, cordo, null, columns);
                }
            }
        }
    }

    private void addOuter(Mark mark, int cordo, @Nullable Link link, Map<String, Integer> columns) {
        String position = mark.position().equals(Positions.PRIMERES_MANS) ? Positions.MANS : mark.position();
        int column = columns.merge(key.apply(position), 1, Integer::sum);
        add(new Place(position, 0, column, Part.CORDONS), mark.point(cordo), cordo, link);
    }

    private void add(Place place, Point point, int cordo, @Nullable Link link) {
        Place behind = link == null || place.floor() > 0
                ? null
                : spots.get(link.front()).place();
        spots.add(new Spot(spots.size(), place, point.rounded(), cordo, link, behind, columnName(place)));
    }

    private @Nullable String columnName(Place place) {
        return place.isLevelled()
                        && baixos.size() == 3
                        && place.column() <= 3
                        && floor(place.floor(), Part.TRUNK).size() == 3
                ? COLUMNS_OF_A_THREE.get(place.column() - 1)
                : null;
    }

    private Point pointOnTheGround(Place place) {
        return baixos.contains(place)
                ? groundPlan.baixos().get(baixos.indexOf(place)).point()
                : Point.CENTRE;
    }

    /** Only a 3 and a 4 have room in the middle for the baix of an inner pilar. */
    private boolean isCentre(Place place) {
        return place.part() == Part.INNER_PILAR && place.floor() == 1 && (baixos.size() == 3 || baixos.size() == 4);
    }

    private @Nullable Link toBaix(Mark mark) {
        int baix = places.indexOf(baixos.get(mark.baix()));
        return switch (mark.position()) {
            case Positions.CROSSES -> new Link(HeightRule.CROSSA_HEIGHT, baix);
            case Positions.CONTRAFORTS -> new Link(HeightRule.CONTRAFORT_HEIGHT, baix);
            default -> null;
        };
    }

    /** An acotxador crouches and carries nobody, so the enxaneta is measured against the dosos. */
    private @Nullable Link toBeneath(Place place) {
        if (place.part() != Part.TRUNK && place.part() != Part.INNER_PILAR) {
            return null;
        }
        Optional<Place> beneath = places.stream()
                .filter(other -> other.part() == place.part() && other.floor() < place.floor())
                .filter(other -> !key.apply(other.position()).equals(key.apply(Positions.ACOTXADOR)))
                .max(Comparator.comparingInt(Place::floor)
                        .thenComparingInt(other -> -Math.abs(other.column() - place.column())));
        return beneath.map(other -> new Link(HeightRule.CHILD_TALLER_THAN_BENEATH, places.indexOf(other)))
                .orElse(null);
    }

    private List<Place> floor(int floor, Part part) {
        return places.stream()
                .filter(place -> place.floor() == floor && place.part() == part)
                .toList();
    }
}
