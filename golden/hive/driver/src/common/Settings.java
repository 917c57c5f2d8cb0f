import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;

/** How the embedded Hive differs from a stock one. Of these, only the first group shapes a plan. */
final class Settings {
  private Settings() {}

  static HiveConf initial(String home) {
    String[] settings = {
      // With one reducer, or with map joins, most wrong rewrites look right.
      "hive.execution.engine=mr",
      "mapreduce.job.reduces=3",
      "hive.auto.convert.join=false",
      // Statistics come from ANALYZE alone, and each reducer's file stays as it was written.
      "hive.stats.autogather=false",
      "hive.stats.column.autogather=false",
      "hive.merge.mapfiles=false",

      // Everything runs in this JVM, under its own folder.
      "mapreduce.framework.name=local",
      "fs.defaultFS=file:///",
      "fs.file.impl=QuickFileSystem",
      "hive.exec.submitviachild=false",
      "hive.exec.submit.local.task.via.child=false",
      "hadoop.tmp.dir=" + home + "/hadoop",
      "mapreduce.jobtracker.staging.root.dir=" + home + "/staging",
      "hive.exec.scratchdir=" + home + "/scratch",
      "hive.exec.local.scratchdir=" + home + "/local",
      "hive.downloaded.resources.dir=" + home + "/resources",
      "hive.metastore.warehouse.dir=" + home + "/warehouse",
      "hive.query.results.cache.enabled=false",
      "javax.jdo.option.ConnectionURL=jdbc:derby:memory:metastore;create=true",
      "datanucleus.schema.autoCreateAll=true",
      "hive.metastore.schema.verification=false",
      "hive.metastore.schema.verification.record.version=true",

      // A job over a few rows should cost next to nothing.
      "hive.exec.counters.pull.interval=10",
      "mapreduce.task.io.sort.mb=1",
      "metastore.task.threads.always=org.apache.hadoop.hive.metastore.events.EventCleanerTask",
      "hive.lock.numretries=1",
      "hive.lock.sleep.between.retries=1s",
      "hive.hmshandler.retry.interval=20ms",
      "hive.exec.show.job.failure.debug.info=false",
    };
    Map<String, String> values = new LinkedHashMap<>();
    for (String setting : settings) {
      String[] pair = setting.split("=", 2);
      values.put(pair[0], pair[1]);
    }
    // Parts of Hive build a configuration of their own, and those read the system properties.
    System.getProperties().putAll(values);
    HiveConf conf = new HiveConf();
    values.forEach(conf::set);
    return conf;
  }
}
