package cat.placa.chess.file;

import cat.placa.chess.file.rules.pgn.Fault;
import cat.placa.chess.file.rules.pgn.Lines;
import cat.placa.chess.position.GivenPosition;
import cat.placa.chess.position.PositionAnswer;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Variant;
import cat.placa.chess.rules.notation.Epd;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.search.rules.Budget;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Answers a file of FEN or EPD lines, with a line for each. */
@Singleton
class PositionFiles {
    private static final Pattern RANKS = Pattern.compile("[^\\[{]*?\\w ?/ ?\\w{1,9} ?/");

    /** An answer lists every legal move, which makes it far larger than its line. */
    private static final int ANSWER_WEIGHT = 256;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record LineAnswer(
            @Schema(description = "Its name in a form or a zip file") @Nullable
            String file,

            int line,
            @JsonUnwrapped @Nullable PositionAnswer position,
            @Nullable LineError error) {}

    public record LineError(String code, String why) {
        static LineError of(Fault fault) {
            return new LineError(fault.code(), fault.why());
        }
    }

    /** The constructor of a record such as {@link LineAnswer}, which gets an answer or an error. */
    @FunctionalInterface
    interface LineShape<A> {
        Object of(@Nullable String file, int line, @Nullable A answer, @Nullable LineError error);
    }

    private final FileJobs jobs;
    private final FileSearches searches;
    private final JsonLines json;

    PositionFiles(FileJobs jobs, FileSearches searches, JsonLines json) {
        this.jobs = jobs;
        this.searches = searches;
        this.json = json;
    }

    Uni<Void> describe(@Nullable Variant variant, Language ofMoves, Language ofPieces) {
        Function<Epd, PositionAnswer> describe =
                epd -> PositionAnswer.of(GivenPosition.of(epd.setup(), variant, null, ofMoves), ofMoves, ofPieces);
        return jobs.respond(new Job<>(describe, LineAnswer::new, false));
    }

    /**
     * Searches each line, several at once, each with a budget of its own. A {@link BadInputException} from the search
     * becomes that line's error.
     */
    <A> Uni<Void> search(@Nullable Integer budgetMs, BiFunction<Epd, Budget, A> search, LineShape<A> shape) {
        FileSearches.Runner runner = searches.runner(budgetMs);
        return jobs.respond(new Job<A>(epd -> runner.run(budget -> search.apply(epd, budget)), shape, true));
    }

    private final class Job<A> implements FileJob<Lines.Line> {
        private final Function<Epd, A> answer;
        private final LineShape<A> shape;
        private final boolean isSearch;

        Job(Function<Epd, A> answer, LineShape<A> shape, boolean isSearch) {
            this.answer = answer;
            this.shape = shape;
            this.isSearch = isSearch;
        }

        @Override
        public String mediaType() {
            return JsonLines.MEDIA_TYPE;
        }

        @Override
        public boolean searches() {
            return isSearch;
        }

        @Override
        public IOSupplier<Lines.@Nullable Line> items(InputStream text) {
            return new Lines(text)::next;
        }

        @Override
        public long end(Lines.Line line) {
            return line.end();
        }

        @Override
        public int weight(Lines.Line line) {
            return line.text().length() + ANSWER_WEIGHT;
        }

        @Override
        public boolean looksLikeChess(Lines.Line line) {
            return RANKS.matcher(line.text()).lookingAt();
        }

        @Override
        public BadInputException nothingFound() {
            return new BadInputException(
                    ErrorCode.NO_POSITIONS, "The text holds no position. Send one FEN or EPD on each line.");
        }

        @Override
        public Supplier<byte[]> answer(List<Found<Lines.Line>> batch) {
            byte[] lines = json.of(batch.stream().map(found -> answerTo(found.file(), found.item())));
            return () -> lines;
        }

        private Object answerTo(@Nullable String file, Lines.Line line) {
            try {
                return shape.of(file, line.number(), answer.apply(Epd.read(line.text())), null);
            } catch (BadInputException bad) {
                return shape.of(file, line.number(), null, LineError.of(Fault.of(bad)));
            }
        }

        @Override
        public byte[] failure(@Nullable String file, Lines.@Nullable Line last, long bytesRead, Fault fault) {
            return json.of(Stream.of(shape.of(file, last == null ? 1 : last.number() + 1, null, LineError.of(fault))));
        }
    }
}
