package cat.placa.devkit.stack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A TCP relay on loopback that a test disconnects or silences to make an outage, whatever runs the server behind it. */
public final class TcpProxy implements AutoCloseable {
    private final ServerSocket listener;
    private final InetSocketAddress server;
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final Set<Socket> silenced = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean connected = true;
    private volatile boolean silent;

    private TcpProxy(InetSocketAddress server) throws IOException {
        this.server = server;
        this.listener = Ports.listen(0);
    }

    public static TcpProxy to(String host, int port) {
        try {
            TcpProxy proxy = new TcpProxy(new InetSocketAddress(host, port));
            proxy.threads.execute(proxy::acceptClients);
            return proxy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Cuts every connection, and each new one until {@link #reconnect}. */
    public synchronized void disconnect() {
        connected = false;
        open.forEach(this::cut);
    }

    /** Drops all that is sent, and tells neither end, as a network does. The connections that it catches never recover. */
    public synchronized void blackhole() {
        silent = true;
        silenced.addAll(open);
    }

    public void reconnect() {
        connected = true;
        silent = false;
    }

    private void acceptClients() {
        while (!listener.isClosed()) {
            try {
                relay(listener.accept());
            } catch (IOException closed) {
                return;
            }
        }
    }

    private synchronized void relay(Socket client) {
        if (!connected) {
            cut(client);
            return;
        }
        if (silent) {
            open.add(client);
            return;
        }
        try {
            Socket upstream = new Socket(server.getAddress(), server.getPort());
            open.addAll(List.of(client, upstream));
            threads.execute(() -> pump(client, upstream));
            threads.execute(() -> pump(upstream, client));
        } catch (IOException serverIsDown) {
            cut(client);
        }
    }

    private void pump(Socket from, Socket to) {
        try {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[8192];
            for (int read; (read = from.getInputStream().read(buffer)) >= 0; ) {
                if (!silenced.contains(from)) {
                    to.getOutputStream().write(buffer, 0, read);
                }
            }
        } catch (IOException ended) {
            // A cut is this class's purpose.
        } finally {
            cut(from);
            if (!silenced.contains(from)) {
                cut(to);
            }
        }
    }

    private void cut(Socket socket) {
        open.remove(socket);
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        disconnect();
        threads.shutdown();
    }
}
