import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtConstructor;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStore;

/** Hive's own metastore server, on a free port of the loopback interface. */
public final class MetastoreServer {
  private MetastoreServer() {}

  private static final CompletableFuture<Integer> PORT = new CompletableFuture<>();

  /** Hive 2.3 would listen on every interface. Must be called before Thrift's socket is loaded. */
  static void install() throws Exception {
    String socket = "org.apache.thrift.transport.TServerSocket";
    CtClass type = ClassPool.getDefault().get(socket);
    CtConstructor constructor = type.getDeclaredConstructor(
        new CtClass[] {ClassPool.getDefault().get(socket + "$ServerSocketTransportArgs")});
    constructor.insertBeforeBody("$1.bindAddr(MetastoreServer.loopback());");
    constructor.insertAfter("MetastoreServer.listening(getServerSocket().getLocalPort());");
    type.toClass();
  }

  public static InetSocketAddress loopback() {
    return new InetSocketAddress("127.0.0.1", 0);
  }

  public static void listening(int port) {
    PORT.complete(port);
  }

  /** Returns the port. A client that comes before the server is ready waits in the socket's queue. */
  static int start(HiveConf conf) throws Exception {
    if (!PORT.isDone()) {
      conf.set("hive.metastore.server.min.threads", "4");
      conf.set("metastore.server.min.threads", "4");
      new Thread(() -> {
        try {
          HiveMetaStore.startMetaStore(0, null, conf);
        } catch (Throwable failure) {
          PORT.completeExceptionally(failure);
        }
      }).start();
    }
    return PORT.get(2, TimeUnit.MINUTES);
  }
}
