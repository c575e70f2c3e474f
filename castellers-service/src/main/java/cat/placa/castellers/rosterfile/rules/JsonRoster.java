package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.roster.rules.ProblemLog;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.people.Mention;
import cat.placa.castellers.rosterfile.rules.people.RosterBuilder;
import cat.placa.castellers.rosterfile.rules.shape.Header;
import cat.placa.castellers.rosterfile.rules.shape.NameLists;
import cat.placa.castellers.rosterfile.rules.shape.PersonCells;
import cat.placa.castellers.rosterfile.rules.shape.Shape;
import cat.placa.castellers.rosterfile.rules.text.Clutter;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import cat.placa.castellers.rosterfile.rules.text.Quoting;
import cat.placa.castellers.rosterfile.rules.text.Row;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON, or a Python literal: a dictionary either way round, or a list of people such as the service gives. Its
 * strings are quoted, and so are taken as they are.
 */
final class JsonRoster {
    /** What may stand before the value: comments, a code fence pasted from a chat, or a variable's name. */
    private static final Pattern START =
            Pattern.compile("(?:\\s*+(?:#|//|```).*+){0,20}\\s*+(?:\\w{1,60} ?= ?)?(?=(?:\\[\\s*+)?\\{\\s*+[\"'}])");

    private static final Pattern ENDINGS = Pattern.compile(",(?=\\h*+\\R\\s*+}|\\s*+}\\s*+$)|```\\s*+$");
    private static final Pattern LINE = Pattern.compile(" at line (\\d+)");
    private static final Pattern CAMEL_CASE = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final int OPENING_KEYS = 200;
    private static final int MAX_FIELDS = 200;
    private static final int MAX_ITEMS = 10_000;

    private final String text;
    private final RosterBuilder people;
    private final ProblemLog problems;
    private List<String> fields = List.of();
    private @Nullable PersonCells cells;

    JsonRoster(String text, RosterBuilder people, ProblemLog problems) {
        // The start is blanked, so that lines keep their numbers. Python's trailing commas and a closing fence go.
        Matcher start = START.matcher(text);
        String value = start.lookingAt() ? start.group().replaceAll("\\S", " ") + text.substring(start.end()) : text;
        this.text = ENDINGS.matcher(value).replaceAll("");
        this.people = people;
        this.problems = problems;
    }

    static boolean holds(String text) {
        return START.matcher(text).lookingAt();
    }

    /** Returns the shape in which it was read. */
    Shape read(@Nullable Shape given) {
        JsonReader json = open();
        try {
            Shape shape = Shape.PERSON_PER_ROW;
            if (json.peek() == JsonToken.BEGIN_ARRAY) {
                readPeople(json);
            } else {
                shape = given == null ? shapeOfDictionary() : given;
                readDictionary(json, shape == Shape.PERSON_PER_ROW);
            }
            if (!problems.isFullOfErrors() && json.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("More follows the roster" + json);
            }
            return shape;
        } catch (IOException | IllegalStateException malformed) {
            throw new RosterException(ProblemCode.BAD_JSON.at(lineIn(String.valueOf(malformed.getMessage()))));
        }
    }

    private JsonReader open() {
        JsonReader json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.LENIENT);
        return json;
    }

    private Shape shapeOfDictionary() throws IOException {
        JsonReader json = open();
        int knownKeys = 0;
        int knownValues = 0;
        json.beginObject();
        for (int keys = 0; keys < OPENING_KEYS && json.hasNext(); keys++) {
            knownKeys += PositionCell.isKnown(json.nextName()) ? 1 : 0;
            List<String> first = new ArrayList<>();
            forEachItem(json, item -> {
                if (first.size() < OPENING_KEYS) {
                    first.add(item);
                }
            });
            knownValues +=
                    2 * first.stream().filter(PositionCell::isKnown).count() >= Math.max(1, first.size()) ? 1 : 0;
        }
        if (knownKeys == knownValues) {
            throw ProblemCode.UNCLEAR_SHAPE.raise();
        }
        return knownKeys > knownValues ? Shape.POSITION_PER_ROW : Shape.PERSON_PER_ROW;
    }

    private void readDictionary(JsonReader json, boolean keysAreNames) throws IOException {
        NameLists lists = new NameLists(people, problems, false);
        json.beginObject();
        while (json.hasNext() && !problems.isFullOfErrors()) {
            String key = json.nextName();
            int line = lineIn(json.toString());
            if (keysAreNames) {
                String positions = positions(json);
                people.onLine(
                        line,
                        () -> people.add(
                                Mention.of(line, key),
                                PositionCell.of(positions).positions()));
            } else if (json.peek() == JsonToken.BEGIN_ARRAY) {
                forEachItem(json, name -> people.onLine(line, () -> people.addListed(line, name, List.of(key))));
            } else {
                forEachItem(json, names -> lists.add(line, List.of(key), names));
            }
        }
        lists.flush();
        if (!json.hasNext()) {
            json.endObject();
        }
    }

    private void readPeople(JsonReader json) throws IOException {
        json.beginArray();
        while (json.hasNext() && !problems.isFullOfErrors()) {
            if (json.peek() == JsonToken.NULL) {
                json.nextNull();
            } else {
                readPerson(json);
            }
        }
        if (!json.hasNext()) {
            json.endArray();
        }
    }

    /** An object is a row, and its keys are the header. */
    private void readPerson(JsonReader json) throws IOException {
        json.beginObject();
        int line = lineIn(json.toString());
        List<String> keys = new ArrayList<>();
        List<String> values = new ArrayList<>();
        while (json.hasNext()) {
            String key = json.nextName();
            boolean isExact = key.equals("name") || (key.equals("memberNumber") && json.peek() == JsonToken.STRING);
            String value = json.peek() == JsonToken.BEGIN_OBJECT ? skip(json) : positions(json);
            if (keys.size() == MAX_FIELDS) {
                throw new RosterException(ProblemCode.TOO_MUCH_DATA.at(line));
            }
            // The service's own id is not the colla's member number.
            if (!key.equals("id") || !UUID.matcher(value).matches()) {
                keys.add(key);
                values.add(isExact && !value.isEmpty() ? Quoting.add(value) : value);
            }
        }
        json.endObject();
        PersonCells reader = cellsFor(keys, line);
        people.onLine(line, () -> reader.addPerson(new Row(line, values), List.of()));
    }

    private PersonCells cellsFor(List<String> keys, int line) {
        if (cells == null || !keys.equals(fields)) {
            Header header = Header.read(new Row(
                    line,
                    keys.stream()
                            .map(key -> CAMEL_CASE.matcher(key).replaceAll(" "))
                            .toList()));
            if (!header.namesPeople()) {
                throw new RosterException(ProblemCode.BAD_JSON.at(line));
            }
            fields = keys;
            cells = new PersonCells(header, false, false, people, problems);
        }
        return cells;
    }

    /** A value as a cell would hold it, with a list's items quoted. */
    private static String positions(JsonReader json) throws IOException {
        boolean isList = json.peek() == JsonToken.BEGIN_ARRAY;
        List<String> items = new ArrayList<>();
        forEachItem(json, item -> {
            if (items.size() == MAX_ITEMS) {
                throw ProblemCode.TOO_MUCH_DATA.raise();
            }
            items.add(isList && item.chars().noneMatch(Spelling::separatesPositions) ? Quoting.add(item) : item);
        });
        return String.join(",", items);
    }

    /** Passes on the items of a list, or a single value, without those that are empty. */
    private static void forEachItem(JsonReader json, Consumer<String> action) throws IOException {
        boolean isList = json.peek() == JsonToken.BEGIN_ARRAY;
        if (isList) {
            json.beginArray();
        }
        for (boolean more = !isList || json.hasNext(); more; more = isList && json.hasNext()) {
            String item = switch (json.peek()) {
                case NULL -> skip(json);
                case BOOLEAN -> String.valueOf(json.nextBoolean());
                default -> json.nextString();
            };
            if (!item.isBlank() && !item.equals("None") && !Clutter.isErrorValue(item)) {
                action.accept(item);
            }
        }
        if (isList) {
            json.endArray();
        }
    }

    private static String skip(JsonReader json) throws IOException {
        json.skipValue();
        return "";
    }

    /** The parser tells its place only in words. */
    private static int lineIn(String description) {
        Matcher line = LINE.matcher(description);
        return line.find() ? Integer.parseInt(line.group(1)) : 1;
    }
}
