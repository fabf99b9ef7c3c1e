import java.util.List;
import java.util.Properties;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator.RecordWriter;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.hive.ql.io.avro.AvroContainerOutputFormat;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat;
import org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.avro.AvroSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/**
 * Has Hive's own writers make the files of hive/, in which each date and timestamp stands beside
 * the text that Hive was given for it. With hive-exec and Hadoop's jars on the class path:
 *
 * <pre>java MakeHive.java NAME ZONE [SETTING=VALUE]...</pre>
 */
final class MakeHive {
  private static final String TYPES = "struct<given:string,d:date,t:timestamp>";

  private MakeHive() {}

  public static void main(String[] arguments) throws Exception {
    TimeZone.setDefault(TimeZone.getTimeZone(arguments[1]));
    JobConf job = new JobConf();
    for (String setting : List.of(arguments).subList(2, arguments.length)) {
      job.set(setting.split("=")[0], setting.split("=")[1]);
    }
    write(arguments[0] + ".parquet", new ParquetHiveSerDe(), new MapredParquetOutputFormat(), job);
    write(arguments[0] + ".avro", new AvroSerDe(), new AvroContainerOutputFormat(), job);
  }

  private static void write(
      String file, AbstractSerDe serde, HiveOutputFormat<?, ?> format, JobConf job)
      throws Exception {
    Properties table = new Properties();
    table.put("name", "times");
    table.put("columns", "given,d,t");
    table.put("columns.types", "string:date:timestamp");
    table.put("columns.comments", "");
    serde.initialize((Configuration) job, table, null);
    RecordWriter writer =
        format.getHiveRecordWriter(
            job, new Path(file), Writable.class, false, table, Reporter.NULL);
    ObjectInspector row =
        TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
            TypeInfoUtils.getTypeInfoFromTypeString(TYPES));
    for (String given :
        List.of(
            "0001-01-01 12:00:00",
            "1000-06-15 23:30:00",
            "1582-10-04 01:00:00",
            "1800-01-01 00:00:00",
            "1969-12-31 23:59:59.500",
            "2024-07-01 12:00:00",
            "2024-11-03 01:30:00",
            "9999-12-31 12:00:00")) {
      writer.write(
          serde.serialize(
              new Object[] {given, Date.valueOf(given.substring(0, 10)), Timestamp.valueOf(given)},
              row));
    }
    writer.close(false);
  }
}
