package cat.placa.chess;

import cat.placa.chess.rules.Setup;
import cat.placa.chess.rules.notation.FenReader;
import cat.placa.chess.rules.notation.Language;
import cat.placa.http.parameter.TextConverter;
import jakarta.annotation.Priority;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** Reads the parameters that are chess: a FEN, and a language of piece letters. */
@Provider
@Priority(Priorities.USER - 1)
public class ChessConverters implements ParamConverterProvider {
    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type genericType, Annotation[] annotations) {
        if (type == Setup.class) {
            return new TextConverter<>(type, FenReader::read);
        }
        if (type == Language.class) {
            String name = TextConverter.nameIn(annotations);
            return new TextConverter<>(type, code -> Language.fromCode(code, name, Language.ENGLISH));
        }
        return null;
    }
}
