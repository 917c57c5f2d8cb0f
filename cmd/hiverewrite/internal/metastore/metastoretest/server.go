// Package metastoretest is a stand-in metastore on loopback, for the faults that a real one does not have on request.
package metastoretest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/apache/thrift/lib/go/thrift"
	hms "github.com/beltran/gohive/hive_metastore"
)

// A Table is a table with its partitions, each of which has Rows rows and as many values of id, none in another.
type Table struct {
	*hms.Table
	Partitions []string
	Rows       int64
	PrimaryKey []*hms.SQLPrimaryKey
}

// NewTable returns database.name with a column id, and a partition column dt if it has partitions.
func NewTable(name string, rows int64, partitions ...string) Table {
	database, name, _ := strings.Cut(name, ".")
	t := Table{&hms.Table{
		DbName: database, TableName: name, TableType: "MANAGED_TABLE",
		Parameters: map[string]string{"numRows": fmt.Sprint(rows), "COLUMN_STATS_ACCURATE": `{"BASIC_STATS":"true","COLUMN_STATS":{"id":"true"}}`},
		Sd:         &hms.StorageDescriptor{Cols: []*hms.FieldSchema{{Name: "id", Type: "int"}}, SerdeInfo: &hms.SerDeInfo{}},
	}, partitions, rows, nil}
	if partitions != nil {
		t.PartitionKeys = []*hms.FieldSchema{{Name: "dt", Type: "string"}}
	}
	return t
}

// A Fault is what a Server does in place of answering.
type Fault int

// The faults. Unknown is the answer of a version that lacks the call.
const (
	None Fault = iota
	Refuse
	Unknown
	HangUp
	StaySilent
	OverLimit
)

// A Server answers the calls that read, and fails the test on any other.
type Server struct {
	Tables []Table
	// Settings are those that differ from the defaults.
	Settings map[string]string
	// Fault is asked about each call, with its arguments as text.
	Fault func(call, arguments string) Fault
	// Record, if set, gets every byte of the replies.
	Record io.Writer

	mu    sync.Mutex
	calls map[string]int
}

// Calls counts the calls of a name so far.
func (s *Server) Calls(name string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[name]
}

// Start serves until the test ends, and returns host:port.
func (s *Server) Start(t testing.TB) string {
	s.calls = map[string]int{}
	return Listen(t, func(conn net.Conn) {
		transport := &thrift.StreamTransport{Reader: conn, Writer: conn}
		if s.Record != nil {
			transport.Writer = io.MultiWriter(s.Record, conn)
		}
		protocol := thrift.NewTBinaryProtocolConf(thrift.NewTBufferedTransport(transport, 4096), nil)
		for s.serve(t, protocol) {
		}
	})
}

// Listen hands each connection to serve until the test ends, and returns host:port.
func Listen(t testing.TB, serve func(net.Conn)) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				serve(conn)
				_ = conn.Close()
			}()
		}
	}()
	return listener.Addr().String()
}

func (s *Server) serve(t testing.TB, p thrift.TProtocol) bool {
	ctx := context.Background()
	name, _, id, err := p.ReadMessageBegin(ctx)
	if err != nil {
		return false
	}
	arguments, answer := s.handler(name)
	if answer == nil {
		t.Errorf("%s is not among the calls that only read", name)
		return false
	}
	if arguments.Read(ctx, p) != nil {
		return false
	}
	s.mu.Lock()
	s.calls[name]++
	s.mu.Unlock()
	fault := None
	if s.Fault != nil {
		fault = s.Fault(name, fmt.Sprint(arguments))
	}
	kind, reply := thrift.EXCEPTION, thrift.TStruct(nil)
	switch fault {
	case None:
		kind, reply = thrift.REPLY, answer()
	case Refuse:
		reply = thrift.NewTApplicationException(thrift.INTERNAL_ERROR, "Permission denied\n\tat org.apache.hadoop")
	case Unknown:
		reply = thrift.NewTApplicationException(thrift.UNKNOWN_METHOD, "Invalid method name")
	case OverLimit:
		reply = thrift.NewTApplicationException(thrift.INTERNAL_ERROR,
			"Number of partitions scanned exceeds limit. This is controlled on the metastore server by metastore.limit.partition.request")
	case HangUp:
		return false
	case StaySilent:
		return true
	}
	return p.WriteMessageBegin(ctx, name, kind, id) == nil && reply.Write(ctx, p) == nil && p.Flush(ctx) == nil
}

func (s *Server) find(database, name string) Table {
	return s.Tables[slices.IndexFunc(s.Tables, func(t Table) bool { return t.DbName == database && t.TableName == name })]
}

func (s *Server) objects(database string, names []string) (objects []*hms.Table) {
	for _, name := range names {
		objects = append(objects, s.find(database, name).Table)
	}
	return objects
}

func (t Table) statistics(partition string) []*hms.ColumnStatisticsObj {
	low := int64(slices.Index(t.Partitions, partition)) * t.Rows
	data := &hms.LongColumnStatsData{LowValue: &low, HighValue: new(low + t.Rows - 1), NumDVs: t.Rows}
	return []*hms.ColumnStatisticsObj{{ColName: "id", ColType: "int", StatsData: &hms.ColumnStatisticsData{LongStats: data}}}
}

// handler returns the arguments to read for a call, and the function that then answers it.
func (s *Server) handler(call string) (thrift.TStruct, func() thrift.TStruct) {
	switch call {
	case "set_ugi":
		return &hms.ThriftHiveMetastoreSetUgiArgs{}, func() thrift.TStruct { return &hms.ThriftHiveMetastoreSetUgiResult{Success: []string{}} }
	case "get_config_value":
		a := &hms.ThriftHiveMetastoreGetConfigValueArgs{}
		return a, func() thrift.TStruct {
			return &hms.ThriftHiveMetastoreGetConfigValueResult{Success: new(cmp.Or(s.Settings[a.Name], a.DefaultValue))}
		}
	case "get_all_databases":
		return &hms.ThriftHiveMetastoreGetAllDatabasesArgs{}, func() thrift.TStruct {
			names := map[string]bool{}
			for _, t := range s.Tables {
				names[t.DbName] = true
			}
			return &hms.ThriftHiveMetastoreGetAllDatabasesResult{Success: slices.Collect(maps.Keys(names))}
		}
	case "get_all_tables":
		a := &hms.ThriftHiveMetastoreGetAllTablesArgs{}
		return a, func() thrift.TStruct {
			var names []string
			for _, t := range s.Tables {
				if t.DbName == a.DbName {
					names = append(names, t.TableName)
				}
			}
			return &hms.ThriftHiveMetastoreGetAllTablesResult{Success: names}
		}
	case "get_table_objects_by_name_req":
		a := &hms.ThriftHiveMetastoreGetTableObjectsByNameReqArgs{}
		return a, func() thrift.TStruct {
			return &hms.ThriftHiveMetastoreGetTableObjectsByNameReqResult{Success: &hms.GetTablesResult_{Tables: s.objects(a.Req.DbName, a.Req.TblNames)}}
		}
	case "get_table_objects_by_name":
		a := &hms.ThriftHiveMetastoreGetTableObjectsByNameArgs{}
		return a, func() thrift.TStruct {
			return &hms.ThriftHiveMetastoreGetTableObjectsByNameResult{Success: s.objects(a.Dbname, a.TblNames)}
		}
	case "get_primary_keys":
		a := &hms.ThriftHiveMetastoreGetPrimaryKeysArgs{}
		return a, func() thrift.TStruct {
			key := s.find(a.Request.DbName, a.Request.TblName).PrimaryKey
			return &hms.ThriftHiveMetastoreGetPrimaryKeysResult{Success: &hms.PrimaryKeysResponse{PrimaryKeys: key}}
		}
	case "get_unique_constraints":
		return &hms.ThriftHiveMetastoreGetUniqueConstraintsArgs{}, func() thrift.TStruct {
			return &hms.ThriftHiveMetastoreGetUniqueConstraintsResult{Success: &hms.UniqueConstraintsResponse{}}
		}
	case "get_table_statistics_req":
		a := &hms.ThriftHiveMetastoreGetTableStatisticsReqArgs{}
		return a, func() thrift.TStruct {
			statistics := s.find(a.Request.DbName, a.Request.TblName).statistics("")
			return &hms.ThriftHiveMetastoreGetTableStatisticsReqResult{Success: &hms.TableStatsResult_{TableStats: statistics}}
		}
	}
	return s.partitionHandler(call)
}

func (s *Server) partitionHandler(call string) (thrift.TStruct, func() thrift.TStruct) {
	switch call {
	case "get_partition_names":
		a := &hms.ThriftHiveMetastoreGetPartitionNamesArgs{}
		return a, func() thrift.TStruct {
			return &hms.ThriftHiveMetastoreGetPartitionNamesResult{Success: s.find(a.DbName, a.TblName).Partitions}
		}
	case "get_partitions_by_names":
		a := &hms.ThriftHiveMetastoreGetPartitionsByNamesArgs{}
		return a, func() thrift.TStruct {
			t := s.find(a.DbName, a.TblName)
			var partitions []*hms.Partition
			for _, name := range a.Names {
				partitions = append(partitions, &hms.Partition{Values: []string{strings.TrimPrefix(name, "dt=")}, Sd: t.Sd, Parameters: t.Parameters})
			}
			return &hms.ThriftHiveMetastoreGetPartitionsByNamesResult{Success: partitions}
		}
	case "get_partitions_statistics_req":
		a := &hms.ThriftHiveMetastoreGetPartitionsStatisticsReqArgs{}
		return a, func() thrift.TStruct {
			statistics := map[string][]*hms.ColumnStatisticsObj{}
			for _, name := range a.Request.PartNames {
				statistics[name] = s.find(a.Request.DbName, a.Request.TblName).statistics(name)
			}
			return &hms.ThriftHiveMetastoreGetPartitionsStatisticsReqResult{Success: &hms.PartitionsStatsResult_{PartStats: statistics}}
		}
	}
	return nil, nil
}
