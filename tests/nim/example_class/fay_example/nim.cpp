#include <iostream>
int main(){int a=3,b=5,p=1,n=0;char c='A';while(a+b>0){std::cout<<"A: "<<a<<"\nB: "<<b<<"\nPlayer "<<p<<", your move: ";std::cin>>c>>n;if(c=='A')a-=n;else b-=n;p=3-p;}std::cout<<"A: "<<a<<"\nB: "<<b<<"\nPlayer "<<3-p<<" wins.\n";return 0;}
