import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The answer to one request; hive.Result in Go has the same fields. */
final class Reply {
  String error;
  /** The JVM can serve nothing more. */
  boolean fatal;
  List<String> columns = new ArrayList<>();
  List<String> types = new ArrayList<>();
  List<String> rows = new ArrayList<>();
  String ast;
  int port;
  String printed;
  boolean optimized;
  List<String> partitions = new ArrayList<>();
  List<String> written = new ArrayList<>();
  int jobs;
  Map<String, Long> counters = new TreeMap<>();
  long largestReducer;
  long bytesWritten;
  long cpu;
}
