format: 1
exercise: 'forty_two'
shard: '1/1'
class: '4273b6379bbd2b8449405b9eeeeb8258f718bbd6c61c24b16be9b4c3f31bb200'
policy: ''
