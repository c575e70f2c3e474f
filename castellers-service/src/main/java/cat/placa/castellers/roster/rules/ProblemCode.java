package cat.placa.castellers.roster.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What can be wrong with a roster. Stored problems use these names, so none is ever renamed or removed. */
public enum ProblemCode {
    CANCELLED(Severity.ERROR),
    PROCESSING_FAILED(Severity.ERROR),
    OBJECT_GONE(Severity.ERROR),
    NOT_TEXT(Severity.ERROR),
    UNSUPPORTED_FORMAT(Severity.ERROR),
    BROKEN_TEXT(Severity.ERROR),
    UNREADABLE_FILE(Severity.ERROR),
    UNCLOSED_QUOTE(Severity.ERROR),
    LINE_TOO_LONG(Severity.ERROR),
    NO_NAME(Severity.ERROR),
    NAME_TOO_LONG(Severity.ERROR),
    BAD_CHARACTER(Severity.ERROR),
    INVALID_POSITION(Severity.ERROR),
    INVALID_HEIGHT(Severity.ERROR),
    TOO_MANY_PEOPLE(Severity.ERROR),
    TOO_MANY_POSITIONS(Severity.ERROR),
    NO_POSITIONS(Severity.ERROR),
    FILE_TOO_LARGE(Severity.ERROR),
    UNZIPPED_TOO_LARGE(Severity.ERROR),
    TOO_MUCH_DATA(Severity.ERROR),
    UNKNOWN_SHEET(Severity.ERROR),
    BAD_QUOTE(Severity.ERROR),
    NO_NAME_COLUMN(Severity.ERROR),
    NO_POSITION_COLUMN(Severity.ERROR),
    NO_HEADER(Severity.ERROR),
    EXTRA_CELL(Severity.ERROR),
    INVALID_TICK(Severity.ERROR),
    NAMESAKES(Severity.ERROR),
    PERSONAL_DATA(Severity.ERROR),
    PERSONAL_DATA_IN_FILE(Severity.ERROR, "personal-data"),
    SECOND_HEADER(Severity.ERROR),
    BAIXA(Severity.WARNING),
    OTHER_SHEETS(Severity.WARNING),
    IGNORED_COLUMNS(Severity.WARNING),
    IGNORED_CELL(Severity.WARNING),
    ROW_SKIPPED(Severity.WARNING),
    HAS_LEFT(Severity.WARNING),
    GUESSED_ENCODING(Severity.WARNING),
    LONG_NAME(Severity.WARNING),
    TWO_POSITIONS(Severity.WARNING),
    UNKNOWN_POSITION(Severity.WARNING),
    TITLE_SKIPPED(Severity.WARNING),
    NO_POSITION(Severity.WARNING),
    NAME_REPEATED(Severity.WARNING),
    UNCLEAR_SHAPE(Severity.ERROR),
    UNCLEAR_NAMES(Severity.ERROR),
    UNCLEAR_HEADING(Severity.ERROR),
    NAMED_LIKE_POSITIONS(Severity.ERROR),
    BAD_JSON(Severity.ERROR),
    CELL_SKIPPED(Severity.WARNING),
    NOT_A_NAME_OR_POSITION(Severity.WARNING),
    ERROR_VALUE(Severity.WARNING),
    HIDDEN_ROW(Severity.WARNING),
    NUMBER_REPEATED(Severity.WARNING),
    NAMESAKE_RENAMED(Severity.WARNING),
    STATURE(Severity.WARNING),
    STATURES(Severity.WARNING),
    NEAR_DUPLICATE(Severity.WARNING),
    READER_FAILED(Severity.ERROR, "processing-failed"),
    GARBLED_WORD(Severity.ERROR, "broken-text"),
    UNCLEAR_NEGATION(Severity.ERROR),
    UNCLEAR_LINE(Severity.ERROR),
    DITTO(Severity.ERROR),
    UNCLEAR_REMARKS(Severity.ERROR, "unclear-names"),
    RIVAL_COLUMNS(Severity.ERROR, "unclear-columns"),
    UNCLEAR_BAIXA(Severity.ERROR, "unclear-columns"),
    STRAY_PEOPLE(Severity.ERROR, "unclear-columns"),
    TICK_FOR_POSITION(Severity.ERROR, "unclear-columns"),
    PERSON_HAS_LEFT(Severity.WARNING, "has-left"),
    REMARK(Severity.WARNING),
    REMARK_AMONG_POSITIONS(Severity.WARNING, "remark"),
    POSITION_NOT_GIVEN(Severity.WARNING),
    STRUCK_OUT(Severity.WARNING),
    TAKEN_AS_EMPTY(Severity.WARNING),
    FILLED_DOWN(Severity.WARNING),
    SIDE_BY_SIDE(Severity.WARNING),
    MAY_BE_MEMBER(Severity.ERROR, "needs-confirmation"),
    MAY_BE_LEAVER(Severity.ERROR, "needs-confirmation"),
    MOST_WOULD_LEAVE(Severity.ERROR, "needs-confirmation"),
    CONFLICTING_ANSWERS(Severity.ERROR),
    NAME_TAKEN(Severity.ERROR),
    ADDITION_UNDONE(Severity.WARNING, "edit-undone"),
    REMOVAL_UNDONE(Severity.WARNING, "edit-undone"),
    NAME_UNDONE(Severity.WARNING, "edit-undone"),
    POSITIONS_UNDONE(Severity.WARNING, "edit-undone"),
    HEIGHT_UNDONE(Severity.WARNING, "edit-undone"),
    NUMBER_UNDONE(Severity.WARNING, "edit-undone"),
    RECOVERY_UNDONE(Severity.WARNING, "edit-undone"),
    ADDITION_KEPT(Severity.WARNING, "edit-kept"),
    REMOVAL_KEPT(Severity.WARNING, "edit-kept"),
    NAME_KEPT(Severity.WARNING, "edit-kept"),
    POSITIONS_KEPT(Severity.WARNING, "edit-kept"),
    HEIGHT_KEPT(Severity.WARNING, "edit-kept"),
    NUMBER_KEPT(Severity.WARNING, "edit-kept"),
    RECOVERY_KEPT(Severity.WARNING, "edit-kept"),
    INJURY_KEPT(Severity.WARNING),
    ERASED(Severity.WARNING),
    RENUMBERED(Severity.WARNING),
    NUMBER_MOVED(Severity.WARNING),
    LEAVES_WITH_HISTORY(Severity.WARNING);

    /** An error rejects the file. A warning shows how it was read. */
    public enum Severity {
        ERROR,
        WARNING
    }

    private final Severity severity;

    private final @Nullable String sharedCode;

    ProblemCode(Severity severity) {
        this(severity, null);
    }

    ProblemCode(Severity severity, @Nullable String sharedCode) {
        this.severity = severity;
        this.sharedCode = sharedCode;
    }

    public Severity severity() {
        return severity;
    }

    /** For programs. Several messages can share one. */
    public String code() {
        return requireNonNullElse(sharedCode, messageKey());
    }

    /** Whether it asks something. Its first argument is then the question's id. */
    public boolean isQuestion() {
        return code().equals(MOST_WOULD_LEAVE.code());
    }

    String messageKey() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public FileProblem at(@Nullable Integer line, Object... arguments) {
        return new FileProblem(
                line,
                this,
                Arrays.stream(arguments)
                        .map(String::valueOf)
                        .map(Spelling::excerpt)
                        .toList());
    }

    /** For where the line is unknown, or left to whoever catches it. */
    public RosterException raise(Object... arguments) {
        return new RosterException(at(null, arguments));
    }
}
