//! Rate limits. Unlike the usual crates', one can be checked now and spent only on a failure.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Instant;

use realms_protocol::limits::Rate;

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    rate: Rate,
    whole_again_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, whole_again_at: Instant::now() }
    }

    fn is_used_up(&self, now: Instant) -> bool {
        self.whole_again_at > now + self.rate.every * (self.rate.burst - 1)
    }

    /// Whether there was any to spend.
    pub fn spend(&mut self, now: Instant) -> bool {
        let has_some = !self.is_used_up(now);
        if has_some {
            self.whole_again_at = self.whole_again_at.max(now) + self.rate.every;
        }
        has_some
    }
}

/// An allowance for each address.
pub struct Allowances {
    rate: Rate,
    spent: HashMap<IpAddr, Allowance>,
}

impl Allowances {
    pub fn new(rate: Rate) -> Self {
        Self { rate, spent: HashMap::new() }
    }

    pub fn is_used_up(&self, address: IpAddr) -> bool {
        self.spent.get(&network(address)).is_some_and(|it| it.is_used_up(Instant::now()))
    }

    pub fn spend(&mut self, address: IpAddr) {
        let allowance = self.spent.entry(network(address)).or_insert(Allowance::new(self.rate));
        allowance.spend(Instant::now());
    }

    pub fn forget_the_whole(&mut self) {
        let now = Instant::now();
        self.spent.retain(|_, allowance| allowance.whole_again_at > now);
    }
}

/// One IPv6 device can take any address in its /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_at_a_time() {
        let every = Duration::from_secs(3);
        let mut allowance = Allowance::new(Rate { burst: 2, every });
        let start = Instant::now();
        let spent =
            [0, 0, 0, 1, 1, 9, 9, 9].map(|periods| allowance.spend(start + every * periods));
        assert_eq!(spent, [true, true, false, true, false, true, true, false]);
    }

    #[test]
    fn an_ipv6_network_shares_one_allowance() {
        let mut tries = Allowances::new(Rate { burst: 1, every: Duration::from_secs(3600) });
        tries.spend("2001:db8::1".parse().unwrap());
        assert!(tries.is_used_up("2001:db8::2".parse().unwrap()));
        assert!(!tries.is_used_up("2001:db8:0:1::1".parse().unwrap()));
    }
}
