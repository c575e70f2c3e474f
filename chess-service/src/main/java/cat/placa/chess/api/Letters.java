package cat.placa.chess.api;

import cat.placa.chess.notation.Language;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The two parameters that choose a language. */
public class Letters {
    @RestQuery
    @Parameter(description = "The letters of SAN, in and out: en (default), ca, es, fr, de or it")
    @Nullable
    String lang;

    @RestQuery
    @Parameter(description = "The letters of 'pieces': ca (default), or any other lang")
    @Nullable
    String letters;

    Language ofMoves() {
        return ofMoves(lang);
    }

    static Language ofMoves(@Nullable String lang) {
        return Language.coded(lang, "lang", Language.ENGLISH);
    }

    Language ofPieces() {
        return Language.coded(letters, "letters", Language.CATALAN);
    }
}
