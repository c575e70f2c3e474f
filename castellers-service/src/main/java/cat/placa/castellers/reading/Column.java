package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A column of a table, and the role that the reader gives it. */
public record Column(String header, Role role) {
    public enum Role {
        NAME(
                "(nom|nombre|name)( (complet|completo|de pila|i cognoms?|y apellidos?|and surname))?|(first|given|full) name|cognoms( i)? nom|apellidos( y)? nombre|(nom del )?casteller(a|s| a| ra)?|persona|membre|miembro|member"),
        NICKNAME("malnom|alies|alias|mote|apodo|sobrenom|sobrenombre|renom|nick|nickname|nick name"),
        SURNAME(
                "((primer|segon|segundo|[12]\\p{L}{0,2}) )?(cognom|apellido|llinatge)( ?s)?( ?[12])?|surnames?|(last|family) name"),
        POSITIONS("(\\w+ )?(posicio|posicions|posicion|posiciones|position|positions)( .*|\\d)?"),
        HEIGHT(".*(espatll|hombro|shoulder).*|(alcada|alcaria|altura|estatura|height)( en| in)?( c?m)?"),
        LEFT("(?!baix baixa$)(.* )?(baixa|baja)( .*)?|left"),
        /** The header names a position, and a tick in a row gives that person the position. */
        TICK("(?!)"),
        IGNORE("(?!)");

        private final String headers;

        Role(String headers) {
            this.headers = headers;
        }
    }

    private static final int MAX_HEADER_LENGTH = 60;
    private static final Pattern NOISE = Pattern.compile("(\\(.*?\\)|[^\\p{L}\\d])+");
    private static final Pattern UNRELATED_HEADER =
            Pattern.compile("\\b(tutor|pare|mare|padre|madre|parent|contact|amplada|ancho|anchura|width|motiu|motivo)");
    private static final Pattern SHOULDER = Pattern.compile("espatll|hombro|shoulder");
    private static final Map<Role, Pattern> HEADERS = Stream.of(Role.values())
            .collect(Collectors.toMap(
                    role -> role, role -> Pattern.compile(role.headers), (one, same) -> one, LinkedHashMap::new));

    /** Recognises a header in Catalan, Spanish or English. */
    static Column fromHeader(String header) {
        if (header.length() > MAX_HEADER_LENGTH
                || UNRELATED_HEADER.matcher(Spelling.fold(header)).find()) {
            return new Column(header, Role.IGNORE);
        }
        String words = NOISE.matcher(Spelling.fold(header)).replaceAll(" ").strip();
        return new Column(
                header,
                HEADERS.entrySet().stream()
                        .filter(known -> known.getValue().matcher(words).matches())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(
                                Cells.positions(header).size() == 1 && Cells.hasOnlyKnownPositions(header)
                                        ? Role.TICK
                                        : Role.IGNORE));
    }

    boolean namesPeople() {
        return role == Role.NAME || role == Role.NICKNAME;
    }

    /** Whether the header contains "nom" or "name". A header such as "Membre" is weaker, as it may hold a number. */
    boolean hasNameInHeader() {
        return role == Role.NAME && Spelling.fold(header).matches(".*(nom|name).*");
    }

    boolean givesPositions() {
        return role == Role.POSITIONS || role == Role.TICK;
    }

    boolean measuresShoulders() {
        return role == Role.HEIGHT && SHOULDER.matcher(Spelling.fold(header)).find();
    }

    Column as(Role other) {
        return new Column(header, other);
    }
}
