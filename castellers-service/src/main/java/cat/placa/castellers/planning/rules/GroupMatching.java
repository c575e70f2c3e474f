package cat.placa.castellers.planning.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** A maximum bipartite matching of people to groups of interchangeable places. People and groups are indexes. */
final class GroupMatching {
    static final int FREE = -1;

    private final int[][] candidates;
    private final int[] vacancies;
    private final int[] groupOf;

    GroupMatching(int people, int[] needs, int[][] candidates) {
        this.candidates = candidates;
        this.vacancies = needs.clone();
        this.groupOf = new int[people];
        Arrays.fill(groupOf, FREE);
        for (int group = 0; group < needs.length; group++) {
            while (vacancies[group] > 0 && augment(group, new boolean[needs.length])) {
                vacancies[group]--;
            }
        }
    }

    /** Follows an augmenting path: gives the group a free person, or one whose own group can find a replacement. */
    private boolean augment(int group, boolean[] visited) {
        visited[group] = true;
        for (int person : candidates[group]) {
            if (groupOf[person] == FREE) {
                groupOf[person] = group;
                return true;
            }
        }
        for (int person : candidates[group]) {
            if (!visited[groupOf[person]] && augment(groupOf[person], visited)) {
                groupOf[person] = group;
                return true;
            }
        }
        return false;
    }

    int missing() {
        return Arrays.stream(vacancies).sum();
    }

    IntStream membersOf(int group) {
        return Arrays.stream(candidates[group]).filter(person -> groupOf[person] == group);
    }

    /** Whether the group could find one more person, without leaving a gap in another. */
    boolean hasReserve(int group) {
        return reach(group).stream()
                .flatMap(reached -> Arrays.stream(candidates[reached]))
                .anyMatch(person -> groupOf[person] == FREE);
    }

    /**
     * Disjoint sets of groups that still have vacancies although they hold all their candidates. By Hall's theorem,
     * each set proves a shortage.
     */
    List<BitSet> understaffedGroups() {
        List<BitSet> sets = new ArrayList<>();
        for (int group = 0; group < vacancies.length; group++) {
            if (vacancies[group] > 0) {
                BitSet set = reach(group);
                List<BitSet> overlapping = sets.stream().filter(set::intersects).toList();
                sets.removeAll(overlapping);
                overlapping.forEach(set::or);
                sets.add(set);
            }
        }
        return sets;
    }

    /** The groups reachable by alternating paths: this one, those that hold its candidates, and so on. */
    private BitSet reach(int start) {
        BitSet reached = new BitSet();
        reached.set(start);
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            for (int person : candidates[waiting.pop()]) {
                if (groupOf[person] != FREE && !reached.get(groupOf[person])) {
                    reached.set(groupOf[person]);
                    waiting.push(groupOf[person]);
                }
            }
        }
        return reached;
    }
}
