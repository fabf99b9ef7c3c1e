import java.sql.Timestamp;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.io.orc.CompressionKind;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.io.orc.Writer;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * Has Hive 0.11 write 0.11.orc, whose decimals have no scale and whose timestamps have no zone. Run
 * it in UTC, with that hive-exec and Hadoop's jars on the class path.
 */
final class MakeOldOrc {
  private MakeOldOrc() {}

  public static void main(String[] arguments) throws Exception {
    Configuration conf = new Configuration();
    ObjectInspector row =
        TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
            TypeInfoUtils.getTypeInfoFromTypeString("struct<k:int,d:decimal,t:timestamp>"));
    Writer writer =
        OrcFile.createWriter(
            FileSystem.getLocal(conf).getRaw(),
            new Path("0.11.orc"),
            conf,
            row,
            1 << 20,
            CompressionKind.ZLIB,
            1 << 16,
            10_000);
    writer.addRow(
        List.of(
            1,
            new HiveDecimal("12345678901234567890.5"),
            Timestamp.valueOf("2013-07-01 12:00:00.25")));
    writer.addRow(List.of(1, new HiveDecimal("-0.001"), Timestamp.valueOf("2024-01-01 00:00:00")));
    writer.close();
  }
}
