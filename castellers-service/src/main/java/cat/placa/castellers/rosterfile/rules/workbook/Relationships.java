package cat.placa.castellers.rosterfile.rules.workbook;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.rules.ProblemCode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;

/** The parts of an XLSX that one part points to, as paths in the zip. A part that the zip lacks is left out. */
final class Relationships {
    /** The source that stands for the file as a whole. */
    static final String PACKAGE = "";

    private static final int MAX_CHARACTERS = 1 << 20;

    private final Map<String, String> byId = new HashMap<>();
    private final Map<String, String> byType = new HashMap<>();

    Relationships(Archive archive, String source) throws IOException, XMLStreamException {
        String folder = FilenameUtils.getPath(source);
        String list = folder + "_rels/" + FilenameUtils.getName(source) + ".rels";
        if (!archive.has(list)) {
            return;
        }
        int characters = 0;
        try (XmlCursor xml = archive.xml(list)) {
            while (xml.nextInside(0)) {
                String id = xml.attribute("Id");
                String type = xml.attribute("Type");
                String target = xml.attribute("Target");
                characters += id.length() + type.length() + folder.length() + target.length();
                if (characters > MAX_CHARACTERS) {
                    throw ProblemCode.TOO_MUCH_DATA.raise();
                }
                String path = resolve(folder, target);
                if (archive.has(path)) {
                    byId.put(id, path);
                    byType.putIfAbsent(FilenameUtils.getName(type), path);
                }
            }
        }
    }

    Optional<String> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** A type is given by the last word of its address, which is the same in strict and in transitional files. */
    Optional<String> ofType(String type) {
        return Optional.ofNullable(byType.get(type));
    }

    private static String resolve(String folder, String target) {
        String path = target.startsWith("/") ? target.substring(1) : folder + target;
        return requireNonNullElse(FilenameUtils.normalize(path, true), path);
    }
}
