package cat.placa.devkit.launcher;

import cat.placa.devkit.stack.Ports;
import cat.placa.devkit.stack.StartException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What {@code ./run} can start, in starting order. */
enum Part {
    POSTGRES(15432),
    KAFKA(19092),
    CHESS(8081),
    BATTLESHIP(8082),
    CASTELLERS(8083);

    private final int defaultPort;

    Part(int defaultPort) {
        this.defaultPort = defaultPort;
    }

    /** The named parts and what they need. No name means everything. */
    static Set<Part> neededFor(List<String> names) {
        Set<Part> parts = names.isEmpty() ? EnumSet.allOf(Part.class) : EnumSet.noneOf(Part.class);
        for (String name : names) {
            Part part = valueOf(name.toUpperCase(Locale.ROOT));
            parts.add(part);
            parts.addAll(part.needs());
        }
        return parts;
    }

    List<Part> dependents() {
        return Arrays.stream(values())
                .filter(part -> part.needs().contains(this))
                .toList();
    }

    private Set<Part> needs() {
        return switch (this) {
            case POSTGRES, KAFKA, CHESS -> Set.of();
            case BATTLESHIP -> Set.of(POSTGRES);
            case CASTELLERS -> Set.of(POSTGRES, KAFKA);
        };
    }

    boolean isService() {
        return this != POSTGRES && this != KAFKA;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the port set in the environment, or else the default, after checking that it is free. */
    int freePort(Map<String, String> environment) {
        String variable = "PLACA_" + name() + "_PORT";
        String chosen = environment.getOrDefault(variable, String.valueOf(defaultPort));
        int port = chosen.matches("\\d{1,5}") ? Integer.parseInt(chosen) : 0;
        if (port < 1 || port > 65535) {
            throw new StartException("%s is '%s', but must be a port from 1 to 65535.".formatted(variable, chosen));
        }
        if (!Ports.isFree(port)) {
            throw new StartException("Port %d, which %s needs, is taken. Free it, or set %s to another."
                    .formatted(port, label(), variable));
        }
        return port;
    }
}
