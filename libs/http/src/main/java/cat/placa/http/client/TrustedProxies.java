package cat.placa.http.client;

import io.netty.util.NetUtil;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The operator's own proxies, whose entries in {@code X-Forwarded-For} can be believed. */
final class TrustedProxies {
    private static final Pattern WITH_PORT = Pattern.compile("^(\\[.*]|[^:]*):\\d+$");

    private final List<CidrAddress> networks;

    /** Takes addresses and networks. A host name matches no entry. */
    TrustedProxies(List<String> proxies) {
        this.networks = proxies.stream()
                .map(TrustedProxies::network)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Each proxy appends whom it heard from, so this is the last entry that is no proxy. Those before it may be made up. */
    String senderIn(String forwardedFor) {
        String[] entries = forwardedFor.split(",", -1);
        int last = entries.length - 1;
        while (last > 0 && includes(host(entries[last]))) {
            last--;
        }
        return host(entries[last]);
    }

    private boolean includes(String host) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
        return address != null && networks.stream().anyMatch(network -> network.matches(address));
    }

    private static @Nullable CidrAddress network(String proxy) {
        InetAddress single = NetUtil.createInetAddressFromIpAddressString(host(proxy));
        return single == null
                ? Inet.parseCidrAddress(proxy.strip())
                : CidrAddress.create(single, single.getAddress().length * Byte.SIZE);
    }

    private static String host(String entry) {
        return WITH_PORT.matcher(entry.strip()).replaceFirst("$1");
    }
}
