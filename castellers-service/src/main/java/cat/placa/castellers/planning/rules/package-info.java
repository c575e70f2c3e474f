/**
 * Which castells the people at a rehearsal can build, and who stands where.
 *
 * <p>A {@code Place} names where one person stands. A {@code Spot} is a place with its geometry, and a {@link Slot} is a
 * spot with its person, as the API shows it. The essential places are all but the outer cordons.
 *
 * <p>The {@link Planner} checks a request, and has the {@link Drafter} fill a {@link Draft} in these steps:
 *
 * <ol>
 *   <li>{@link TwoStepRepair} and {@link FewestMoves} decide who keeps their previous place.
 *   <li>The {@link Leveller} chooses the trunk, leaving enough people for the other essential places.
 *   <li>A {@link WeightedAssignment} fills those by height.
 *   <li>{@link CordonRepair} closes the gaps in the previous cordons, and the {@link CordonFiller} places everyone else.
 *   <li>The {@link FaultReducer}, the {@link ExhaustiveSearch} and {@link AlternativeTrunks} look for a draft that breaks
 *       fewer height rules.
 * </ol>
 */
@NullMarked
package cat.placa.castellers.planning.rules;

import org.jspecify.annotations.NullMarked;
