// ns-3 baseline: one server, N clients, one UDP packet each way per tick over lossy delayed links.
// It carries packets only: no gameplay, channels or replication.
// usage: ns3_star PLAYERS SECONDS TICK_HZ RTT_MS LOSS_PERCENT DOWN_BYTES UP_BYTES
#include <ns3/core-module.h>
#include <ns3/internet-module.h>
#include <ns3/network-module.h>
#include <ns3/point-to-point-module.h>

#include <cstdio>
#include <string>

namespace {
long delivered = 0;

void drain(ns3::Ptr<ns3::Socket> socket) {
    while (socket->Recv()) ++delivered;
}

void sendEveryTick(ns3::Ptr<ns3::Socket> socket, unsigned bytes, const ns3::Time& tick) {
    socket->Send(ns3::Create<ns3::Packet>(bytes));
    ns3::Simulator::Schedule(tick, &sendEveryTick, socket, bytes, tick);
}
}  // namespace

int main(int argc, char** argv) {
    using namespace ns3;
    if (argc != 8) {
        std::fputs("usage: ns3_star PLAYERS SECONDS TICK_HZ RTT_MS LOSS_PERCENT DOWN_BYTES UP_BYTES\n",
                   stderr);
        return 2;
    }
    const int players = std::stoi(argv[1]);
    const Time tick = Seconds(1.0 / std::stod(argv[3]));
    const unsigned bytes[2] = {unsigned(std::stoi(argv[6])), unsigned(std::stoi(argv[7]))};

    NodeContainer server(1), clients(players);
    InternetStackHelper stack;
    stack.SetIpv6StackInstall(false);
    stack.Install(server);
    stack.Install(clients);
    PointToPointHelper link;
    link.SetDeviceAttribute("DataRate", StringValue("100Mbps"));
    link.SetChannelAttribute("Delay", TimeValue(Seconds(std::stod(argv[4]) / 2000)));
    Ipv4AddressHelper addresses("10.0.0.0", "255.255.255.252");  // simulated; no real socket is opened

    for (int i = 0; i < players; ++i) {
        const NetDeviceContainer ends = link.Install(server.Get(0), clients.Get(i));
        const Ipv4InterfaceContainer ip = addresses.Assign(ends);
        addresses.NewNetwork();
        for (int side = 0; side < 2; ++side) {
            auto loss = CreateObject<RateErrorModel>();
            loss->SetUnit(RateErrorModel::ERROR_UNIT_PACKET);
            loss->SetRate(std::stod(argv[5]) / 100);
            ends.Get(side)->SetAttribute("ReceiveErrorModel", PointerValue(loss));
            auto socket = Socket::CreateSocket(ends.Get(side)->GetNode(), UdpSocketFactory::GetTypeId());
            socket->Bind(InetSocketAddress(ip.GetAddress(side), 7777));
            socket->Connect(InetSocketAddress(ip.GetAddress(1 - side), 7777));
            socket->SetRecvCallback(MakeCallback(&drain));
            Simulator::Schedule(tick, &sendEveryTick, socket, bytes[side], tick);
        }
    }
    Simulator::Stop(Seconds(std::stod(argv[2])));
    Simulator::Run();
    Simulator::Destroy();
    std::printf("%ld packets delivered\n", delivered);
}
