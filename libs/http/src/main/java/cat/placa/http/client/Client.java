package cat.placa.http.client;

import io.netty.util.NetUtil;
import io.vertx.ext.web.RoutingContext;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Whom a rate limit or a {@link SharedPool} counts against.
 *
 * @param address an IPv4 address or an IPv6 network
 * @param account a token, or what the tokens open, which tells apart those who share an address
 */
public record Client(String address, @Nullable Object account) {
    private static final int NETWORK_BYTES = 8;

    public static Client of(RoutingContext exchange) {
        return of(exchange, null);
    }

    public static Client of(RoutingContext exchange, @Nullable Object account) {
        return new Client(countedAs(ForwardedFor.senderOf(exchange)), account);
    }

    /** A subscriber to IPv6 gets a whole /64, and may send from any address of it. */
    static String countedAs(String sender) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(sender);
        if (address instanceof Inet6Address) {
            byte[] network = address.getAddress();
            Arrays.fill(network, NETWORK_BYTES, network.length, (byte) 0);
            return NetUtil.bytesToIpAddress(network) + "/64";
        }
        return address == null ? "unknown" : address.getHostAddress();
    }
}
