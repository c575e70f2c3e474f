package cat.placa.devkit.launcher;

import cat.placa.devkit.stack.Ports;
import cat.placa.devkit.stack.StartException;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The address on which the services listen. PostgreSQL and Kafka, which have no passwords here, stay on loopback. */
record Host(InetAddress address) {
    static Host from(Map<String, String> environment) {
        String chosen = environment.getOrDefault("PLACA_HOST", Ports.LOOPBACK);
        try (ServerSocket trial = new ServerSocket(0, 1, InetAddress.getByName(chosen))) {
            return new Host(trial.getInetAddress());
        } catch (IOException e) {
            throw new StartException(
                    "PLACA_HOST is '%s', but must be an address of this machine, or 0.0.0.0 for all of them."
                            .formatted(chosen),
                    e);
        }
    }

    /** What a program on this machine connects to. */
    String local() {
        return address.isAnyLocalAddress() ? Ports.LOOPBACK : inUrl(address);
    }

    /** What people type into a browser, here and on the other devices. */
    List<String> names() {
        if (address.isLoopbackAddress()) {
            return List.of("localhost");
        }
        if (!address.isAnyLocalAddress()) {
            return List.of(inUrl(address));
        }
        try {
            Stream<String> others = NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(own -> own instanceof Inet4Address && !own.isLoopbackAddress())
                    .map(Host::inUrl);
            return Stream.concat(Stream.of("localhost"), others).toList();
        } catch (SocketException e) {
            throw new StartException("Cannot list this machine's addresses.", e);
        }
    }

    private static String inUrl(InetAddress address) {
        return address instanceof Inet4Address ? address.getHostAddress() : "[" + address.getHostAddress() + "]";
    }
}
