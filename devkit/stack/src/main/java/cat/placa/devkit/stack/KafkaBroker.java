package cat.placa.devkit.stack;

import java.io.OutputStream;
import java.util.List;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** The main class of a single-node Kafka. Its arguments are the data folder and the port for clients. */
public final class KafkaBroker {
    private static final int NODE_ID = 1;
    private static final String CLUSTER_ID = "cGxhY2EtbG9jYWwta2Fma2";

    private KafkaBroker() {}

    public static void main(String[] arguments) throws Exception {
        String folder = arguments[0];
        format(folder);
        KafkaRaftServer server = new KafkaRaftServer(config(folder, Integer.parseInt(arguments[1])), Time.SYSTEM);
        Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
        server.startup();
        // Standard input closes when the parent dies, so a killed test run leaves no broker behind.
        System.in.transferTo(OutputStream.nullOutputStream());
        System.exit(0);
    }

    private static void format(String folder) throws Exception {
        new Formatter()
                .setNodeId(NODE_ID)
                .setClusterId(CLUSTER_ID)
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .setDirectories(List.of(folder))
                .setMetadataLogDirectory(folder)
                .setIgnoreFormatted(true)
                .run();
    }

    private static KafkaConfig config(String folder, int port) {
        String controller = Ports.LOOPBACK + ":" + Ports.anyFree();
        Properties settings = new Properties();
        settings.setProperty("node.id", String.valueOf(NODE_ID));
        settings.setProperty("process.roles", "broker,controller");
        settings.setProperty(
                "listeners", "PLAINTEXT://%s:%d,CONTROLLER://%s".formatted(Ports.LOOPBACK, port, controller));
        settings.setProperty("controller.listener.names", "CONTROLLER");
        settings.setProperty("controller.quorum.voters", NODE_ID + "@" + controller);
        settings.setProperty("log.dirs", folder);
        settings.setProperty("auto.create.topics.enable", "false");
        settings.setProperty("offsets.topic.replication.factor", "1");
        settings.setProperty("offsets.topic.num.partitions", "1");
        settings.setProperty("transaction.state.log.replication.factor", "1");
        settings.setProperty("transaction.state.log.min.isr", "1");
        settings.setProperty("group.initial.rebalance.delay.ms", "0");
        // The default is 128 MB, more than the rest of this broker needs.
        settings.setProperty("log.cleaner.dedupe.buffer.size", String.valueOf(4 << 20));
        return KafkaConfig.fromProps(settings, false);
    }
}
