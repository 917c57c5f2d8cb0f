import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.FutureTask;
import org.apache.hive.beeline.BeeLine;

/** Beeline, for the sake of what it prints. Its HiveServer2 is embedded, and opens no port. */
final class BeelineClient {
  private BeelineClient() {}

  static String run(String[] args) throws Exception {
    // Beeline keeps its history under the home folder.
    System.setProperty("user.home", System.getProperty("java.io.tmpdir"));
    System.setProperty("jline.terminal", "jline.UnsupportedTerminal");
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    BeeLine beeline = new BeeLine();
    beeline.setOutputStream(new PrintStream(printed, true, "UTF-8"));
    // Hive's session belongs to a thread, and Beeline would replace the driver's.
    FutureTask<Integer> status = new FutureTask<>(() -> beeline.begin(args, new ByteArrayInputStream(new byte[0])));
    new Thread(status).start();
    if (status.get() != 0) {
      throw new IllegalStateException("Beeline failed after printing:\n" + printed.toString("UTF-8"));
    }
    return printed.toString("UTF-8");
  }
}
