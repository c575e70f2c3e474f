package cat.placa.castellers.gathering.rules;

import java.util.UUID;

/** Who has a place in a saved line-up. No repair or levelling moves someone who is {@code pinned}. */
public record Placement(UUID person, String position, boolean pinned) {}
