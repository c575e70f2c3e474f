package cat.placa.castellers.roster.rules;

/** How large a roster, and the file that holds it, may be. */
public record Limits(long fileBytes, long unzippedBytes, int people, int positions, int nameLength, int problems) {}
