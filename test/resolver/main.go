// Command resolver stands in for the world's name servers. It answers every
// name with the IPv4 address on which it listens, and prints each name.
package main

import (
	"fmt"
	"log"
	"net"
	"net/netip"
	"os"

	"golang.org/x/net/dns/dnsmessage"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: resolver ADDRESS")
	}
	address := netip.MustParseAddr(os.Args[1])
	conn, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(address, 53)))
	if err != nil {
		log.Fatal(err)
	}
	buffer := make([]byte, 4096)
	for {
		n, from, err := conn.ReadFromUDP(buffer)
		if err != nil {
			log.Fatal(err)
		}
		reply, err := answer(buffer[:n], address)
		if err == nil {
			_, err = conn.WriteToUDP(reply, from)
		}
		if err != nil {
			log.Print(err)
		}
	}
}

func answer(query []byte, address netip.Addr) ([]byte, error) {
	var m dnsmessage.Message
	if err := m.Unpack(query); err != nil {
		return nil, err
	}
	m.Response, m.RecursionAvailable, m.Additionals = true, true, nil
	for _, q := range m.Questions {
		fmt.Println(q.Name)
		if q.Type == dnsmessage.TypeA {
			m.Answers = append(m.Answers, dnsmessage.Resource{Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class}, Body: &dnsmessage.AResource{A: address.As4()}})
		}
	}
	return m.Pack()
}
