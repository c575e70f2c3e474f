package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.text.PositionCell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A column of a table, and the role that the reader gives it. */
public record Column(String header, Role role) {
    public enum Role {
        NAME(
                "(nom|nombre|name)( (complet|completo|de pila|i cognoms?|y apellidos?|and surname))?|(first|given|full) name|cognoms( i)? nom|apellidos( y)? nombre|(nom del )?casteller(a|s| a| ra)?|persona|membre|miembro|member"
                        + "|com (et|us) (dius|dieu)|como te llamas|(quin es )?el teu nom( complet| i cognoms)?|(cual es )?tu nombre( completo| y apellidos)?|(what (is|s) )?your (full )?name"),
        NICKNAME(
                "malnom|alies|alias|mote|apodo|sobrenom|sobrenombre|renom|nick|nickname|nick name|com et (diuen|diem)( a la colla)?|(quin es )?el teu (malnom|alies)"),
        SURNAME(
                "((primer|segon|segundo|[12]\\p{L}{0,2}) )?(cognom|apellido|llinatge)( ?s)?( ?[12])?|surnames?|(last|family) name"),
        POSITIONS(
                "(\\w+ )?(posicio|posicions|posicion|posiciones|position|positions)( .*|\\d)?|(a |en |de )?(quin\\w*|que|cual\\w*|what|which) (.* )?(posicio|position).*"),
        HEIGHT(".*(espatll|hombro|shoulder).*|(alcada|alcaria|altura|estatura|height)( en| in)?( c?m)?"),
        LEFT("(?!baix baixa$)(.* )?(baixa|baja)( .*)?|left|inacti(u|va|vo|ve)"),
        /** The header names a position, and a tick in a row gives that person the position. */
        TICK("(?!)"),
        IGNORE("(?!)"),
        /** "Núm." or "#" alone counts the rows, and so is not one. */
        MEMBER_NUMBER(
                "id|((id|n|no|nº|num|numero|codi|codigo) (de |del )?)?(soci|socia|socio)( a)?|(id|n|no|nº|num|numero|codi|codigo) (de |del )?(membre|miembro|casteller)|member(ship)? (id|no|number)"),
        INJURED("(estas )?(lesionat|lesionada|lesionado)( a| da)?|lesio|lesion|injured|injury"),
        ACTIVE("(en )?acti(u|va|vo|ve)( a| va)?|estat|estado|status");

        private final String headers;

        Role(String headers) {
            this.headers = headers;
        }
    }

    private static final int MAX_HEADER_LENGTH = 60;
    private static final int MAX_QUESTION_LENGTH = 160;
    private static final Pattern FORM_TIME = Pattern.compile("start time|completion time|hora d.{1,2}(inici|finali).*");

    /** A form's grid of boxes has a column to each: "Quines posicions fas? [Baixos]". */
    private static final Pattern FORM_OPTION = Pattern.compile(".*\\[(.+)]");

    private static final Pattern NOISE = Pattern.compile("(\\(.*?\\)|[^\\p{L}\\d])+");
    private static final Pattern UNRELATED_HEADER =
            Pattern.compile("\\b(tutor|pare|mare|padre|madre|parent|contact|amplada|ancho|anchura|width|motiu|motivo)");
    private static final Pattern SHOULDER = Pattern.compile("espatll|hombro|shoulder");
    private static final Map<Role, Pattern> HEADERS = Stream.of(Role.values())
            .collect(Collectors.toMap(
                    role -> role, role -> Pattern.compile(role.headers), (one, same) -> one, LinkedHashMap::new));

    static Column fromCell(String cell) {
        return fromHeader(Spelling.excerpt(Spelling.tidy(cell)));
    }

    /** Recognises a header in Catalan, Spanish or English. */
    static Column fromHeader(String header) {
        if (header.isEmpty()
                || header.length() > (header.contains("?") ? MAX_QUESTION_LENGTH : MAX_HEADER_LENGTH)
                || UNRELATED_HEADER.matcher(Spelling.fold(header)).find()) {
            return new Column(header, Role.IGNORE);
        }
        Matcher option = FORM_OPTION.matcher(header);
        if (option.matches() && PositionCell.isKnown(option.group(1))) {
            return new Column(header, Role.TICK);
        }
        String words = NOISE.matcher(Spelling.fold(header)).replaceAll(" ").strip();
        return new Column(
                header,
                HEADERS.entrySet().stream()
                        .filter(known -> known.getValue().matcher(words).matches())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(
                                PositionCell.of(header).positions().size() == 1 && PositionCell.isKnown(header)
                                        ? Role.TICK
                                        : Role.IGNORE));
    }

    /** What a tick in this column gives. */
    List<String> tickedPositions() {
        Matcher option = FORM_OPTION.matcher(header);
        return PositionCell.of(option.matches() ? option.group(1) : header).positions();
    }

    boolean isSecondSurname() {
        return role == Role.SURNAME && Spelling.fold(header).matches("seg.*|.*2.*");
    }

    boolean isPlainId() {
        return role == Role.MEMBER_NUMBER && header.equalsIgnoreCase("id");
    }

    boolean timesAnAnswer() {
        return FORM_TIME.matcher(Spelling.fold(header)).matches();
    }

    public boolean namesPeople() {
        return role == Role.NAME || role == Role.NICKNAME;
    }

    /** Whether the header contains "nom" or "name". A header such as "Membre" is weaker, as it may hold a number. */
    boolean hasNameInHeader() {
        return role == Role.NAME && Spelling.fold(header).matches(".*(nom|name).*");
    }

    public boolean givesPositions() {
        return role == Role.POSITIONS || role == Role.TICK;
    }

    boolean measuresShoulders() {
        return role == Role.HEIGHT && SHOULDER.matcher(Spelling.fold(header)).find();
    }

    Column as(Role other) {
        return new Column(header, other);
    }
}
